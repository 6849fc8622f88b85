#include "app/games/robots/RobotsPlay.h"
#include "core/run/Replay.h"
#include "render/plan/SquareMarks.h"
#include "render/scene/Scene.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"
#include "tests/support/VirtualPad.h"
#include "tests/support/Walking.h"

#include <QComboBox>
#include <QDialog>
#include <QSlider>

namespace raymaze::test {
namespace {

struct MazeWindow : GameWindow {
    explicit MazeWindow(std::initializer_list<Setting> switchedOn = {})
    {
        for (const Setting setting : switchedOn)
            profile.settings.set(setting, 1);
    }

    void start(const Course& course)
    {
        window.screens().open(course);
        settle();
        QTest::mouseClick(button("Start"), Qt::LeftButton);
        settle();
        pass(0.05);
    }

    void start(const QString& rows) { start(customCourse(mazeFrom(rows))); }
    const World& world() const { return session().game().world(); }
    PlayScreen& view() const { return window.screens().play(); }

    /// From above, the middle of the square that lies so far from the player.
    QPoint pointAt(Vec2 offset) const
    {
        const int pixelsASquare = std::min(view().width(), view().height()) /
                                  (specOf(world().maze->mode).hasRobots ? 21 : 15);
        return view().rect().center() +
               QPoint(int(offset.x * pixelsASquare), int(offset.y * pixelsASquare));
    }

    QRgb colourAt(Vec2 offset) const
    {
        return view().grab().toImage().pixel(pointAt(offset) * view().devicePixelRatio());
    }

    void walkSolutionFromAbove(const std::function<void(Direction, bool isDown)>& push) const
    {
        const std::vector<Square> route = solve(*world().maze, world().player.square()).route;
        for (std::size_t step = 1; step < route.size(); ++step) {
            const Direction way =
                *std::ranges::find(allDirections, route[step],
                                   [&](Direction side) { return route[step - 1].next(side); });
            push(way, true);
            for (int frame = 0; frame < 40 && world().outcome == Outcome::Unfinished &&
                                dot(route[step].centre() - world().player.position,
                                    angleOf(way).direction()) > 0.2;
                 ++frame)
                pass(0.05);
            push(way, false);
        }
        pass(1);
    }
};

} // namespace

class WaysOfPlayingTest : public QObject {
    Q_OBJECT

private slots:
    void fromAboveTheKeysAreTheCompassAndTheRunCountsInFull()
    {
        MazeWindow game{Setting::FromAbove};
        game.start(Course{Mode::Explore, Level{1}});
        QVERIFY(!game.view().nextFrame({}));
        game.walkSolutionFromAbove([&](Direction way, bool isDown) {
            const Qt::Key key =
                std::array{Qt::Key_Right, Qt::Key_S, Qt::Key_A, Qt::Key_Up}[int(way)];
            QTest::keyEvent(isDown ? QTest::Press : QTest::Release, QApplication::focusWidget(),
                            key);
        });
        QVERIFY(game.label("Level 1 complete"));
        QVERIFY(!game.session().isAssisted());
        QCOMPARE(Replay(game.session().run()).end().world().outcome, Outcome::Won);
        game.tap(Qt::Key_Return);
        QCOMPARE(std::get<Level>(game.session().course().source).number, 2);
    }

    void fromAboveOnlyWhatHasBeenSeenIsShown()
    {
        MazeWindow game{Setting::FromAbove};
        game.start("#######|#S....#|#####.#|#E.R..#|#######");
        QCOMPARE(game.colourAt({2.2, 0.3}), planFloor);
        QCOMPARE(game.colourAt({2, 1}), planWall);
        for (const double east : {0.0, 1.0, 2.0, 3.0})
            QCOMPARE(game.colourAt({east, 2}), qRgb(0, 0, 0));
    }

    void aStepIsOneSquareOrAQuarterTurnWithNothingBetween()
    {
        MazeWindow game{Setting::StepMovement};
        game.start("########|#S....E#|########");
        game.tap(Qt::Key_W);
        game.tap(Qt::Key_W);
        game.tap(Qt::Key_Right);
        QSet<QString> poses;
        for (int frame = 0; frame < 200; ++frame) {
            const Camera camera = game.view().nextFrame(std::chrono::milliseconds(10))->camera;
            poses << QString("%1 %2 %3")
                         .arg(camera.position.x)
                         .arg(camera.position.y)
                         .arg(qRound(camera.forward.y * 100));
        }
        QCOMPARE(poses, (QSet<QString>{"2.5 1.5 0", "3.5 1.5 0", "3.5 1.5 100"}));
        QCOMPARE(game.world().player.square(), (Square{3, 1}));
    }

    void theMouseAloneWalksFiresAndReachesThePauseMenu()
    {
        MazeWindow game;
        game.start("###########|#S......RE#|###########");
        const auto& robots = dynamic_cast<const RobotsPlay&>(game.session().game()).state().robots;
        QTest::mousePress(&game.view(), Qt::LeftButton);
        game.pass(2);
        QTest::mouseRelease(&game.view(), Qt::LeftButton);
        QVERIFY(!robots.front().isAlive());

        QTest::mouseClick(&game.view(), Qt::MiddleButton);
        game.settle();
        QTest::mouseClick(game.button("Map"), Qt::LeftButton);
        QVERIFY(game.named("Map")->isVisible());

        QTest::mousePress(&game.view(), Qt::RightButton);
        game.pass(5);
        QTest::mouseRelease(&game.view(), Qt::RightButton);
        QCOMPARE(game.world().outcome, Outcome::Won);
    }

    void fromAboveTheMouseWalksTowardsThePointer()
    {
        MazeWindow game{Setting::FromAbove};
        game.start(Course{Mode::Explore, Level{1}});
        game.walkSolutionFromAbove([&](Direction way, bool isDown) {
            const QPoint place = game.pointAt(angleOf(way).direction() * 5);
            if (isDown)
                QTest::mousePress(&game.view(), Qt::LeftButton, {}, place);
            else
                QTest::mouseRelease(&game.view(), Qt::LeftButton, {}, place);
        });
        QVERIFY(game.label("Level 1 complete"));
    }

    void theVignetteClosesWhileTheViewMovesAndOpensAgain()
    {
        MazeWindow game{Setting::Vignette};
        game.start("####################|#S................E#|####################");
        const auto shadeAtTheEdge = [&] {
            QImage overlay(game.view().size(), QImage::Format_ARGB32);
            overlay.fill(Qt::transparent);
            game.view().render(&overlay, {}, {}, QWidget::DrawChildren);
            return qAlpha(overlay.pixel(2, overlay.height() / 2));
        };
        QCOMPARE(shadeAtTheEdge(), 0);
        game.press(Qt::Key_W);
        game.pass(1);
        QVERIFY(shadeAtTheEdge() > 200);
        game.release(Qt::Key_W);
        game.pass(3);
        QCOMPARE(shadeAtTheEdge(), 0);
    }

    void padButtonsAreReboundAndSticksSwappedAndInverted()
    {
        MazeWindow game{Setting::SwapSticks};
        game.profile.settings.set(Setting::InvertWalkingStick, int(Inversion::UpAndDown));
        game.window.showSettings();
        activate(*game.window.findChild<QDialog*>());
        game.window.findChild<QComboBox*>("pad/map")->setCurrentText("LT");
        game.window.findChild<QDialog*>()->accept();
        activate(game.window);
        QCOMPARE(Profile(game.storedFolders()).settings.bindings().button(Action::Map),
                 PadButton::LeftTrigger);

        game.start("#########|#S.....E#|#########");
        VirtualPad pad(game.window.controls().gamepad());
        pad.tap(PadButton::Y);
        QVERIFY(!game.named("Map")->isVisible());
        pad.tap(PadButton::LeftTrigger);
        QVERIFY(game.named("Map")->isVisible());

        pad.push(Gamepad::Stick::Right, {0, 1});
        game.pass(1);
        QVERIFY(game.world().player.position.x > 3);
        QCOMPARE(game.world().player.heading.units(), 0);
        pad.push(Gamepad::Stick::Left, {1, 0});
        game.pass(0.2);
        QVERIFY(game.world().player.heading.degrees() > 10);
    }

    void oneKeyAcceptsTheWelcomeAndItIsNotNeededAgain()
    {
        MazeWindow game;
        QVERIFY(!game.profile.settings.exist());
        game.window.screens().menus().showWelcome();
        game.settle();
        game.window.findChild<QAbstractButton*>("comfort/captions")->click();
        game.tap(Qt::Key_Return);
        QVERIFY(game.window.screens().menus().shows(Menu::Home));

        const Profile nextTime(game.storedFolders());
        QVERIFY(nextTime.settings.exist());
        QVERIFY(nextTime.settings.isOn(Setting::Captions));
    }

    void noArrowKeyPassesThroughAllPicturesOnTheWayToMoreBlur()
    {
        MazeWindow game;
        game.window.screens().showGame(Game::Uncanny);
        game.settle();
        const auto sharpPictures = [&] {
            int count = 0;
            for (int digit = 0; digit < 10; ++digit)
                count +=
                    game.profile.settings.pictures().showingOf(digit) == Showing::Sharp ? 1 : 0;
            return count;
        };
        int fewest = sharpPictures();
        const auto pressAndExpectNoMore = [&](Qt::Key key, int presses) {
            for (int press = 0; press < presses; ++press) {
                game.tap(key);
                if (auto* choice = qobject_cast<QPushButton*>(QApplication::focusWidget()))
                    choice->click();
                QVERIFY(sharpPictures() <= fewest);
                fewest = sharpPictures();
            }
        };
        game.named("Blur from digit")->setFocus();
        pressAndExpectNoMore(Qt::Key_Left, 12);
        QCOMPARE(fewest, 1);
        game.button("Blur some")->setFocus();
        pressAndExpectNoMore(Qt::Key_Right, 1);
        QCOMPARE(fewest, 0);
    }
};

RAYMAZE_TEST(WaysOfPlayingTest)

} // namespace raymaze::test

#include "WaysOfPlayingTest.moc"
