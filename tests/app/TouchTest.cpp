#include "app/devices/input/TouchControls.h"
#include "app/games/robots/RobotsPlay.h"
#include "app/games/uncanny/BoardSession.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"
#include "tests/support/Walking.h"

#include <QScrollArea>

namespace raymaze::test {
namespace {

struct TouchWindow : GameWindow {
    QPoint placeOf(const QWidget* widget) const
    {
        return widget->mapTo(&window, widget->rect().center());
    }

    void touch(const QWidget* widget) const
    {
        settle();
        const QPoint place = placeOf(widget);
        fingers().press(0, place);
        fingers().release(0, place);
    }

    const World& world() const { return session().game().world(); }
};

} // namespace

class TouchTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsWonByTouchAlone()
    {
        const TouchWindow game;
        game.touch(game.button("Explore"));
        game.touch(game.button("Classic mazes"));
        game.touch(game.button("Level 1"));
        QVERIFY(game.label("Hold a thumb"));
        game.touch(game.button("Start"));
        const QPoint thumb(130, 420);
        walkToTheExit(game, [&](QPoint push) {
            if (push.isNull()) {
                game.fingers().release(0, thumb);
                return;
            }
            game.fingers().press(0, thumb);
            game.fingers().move(0, thumb + push * 70);
        });
        QVERIFY(game.label("Level 1 complete"));
    }

    void threeFingersWalkTurnAndFireAtOnce()
    {
        TouchWindow game;
        game.profile.settings.set(Setting::DragSensitivity, 200);
        game.window.screens().open(customCourse(mazeFrom("########|#S.....#|#....RE#|########")));
        game.touch(game.button("Start"));
        game.settle();
        const QPoint left(100, 300);
        const QPoint right(game.window.width() - 200, 300);
        game.fingers().press(0, left).press(1, right);
        game.fingers()
            .move(0, left - QPoint(0, 60))
            .move(1, right + QPoint(15, 0))
            .press(2, game.placeOf(game.named("Fire")));
        game.pass(0.6);
        QCOMPARE(game.world().player.heading.units(), 900);
        QVERIFY(game.world().player.distanceWalked > 1.4);
        QVERIFY(dynamic_cast<const RobotsPlay&>(game.session().game()).state().energy < 90);
        game.fingers().release(0, left).release(1, right).release(2, right);
    }

    void theButtonsWorkAndAPauseLetsGoOfTheStick()
    {
        TouchWindow game;
        game.window.screens().open(Course{});
        game.touch(game.button("Start"));
        const auto* controls = dynamic_cast<TouchControls*>(game.named("Touch controls"));
        const auto buttons = controls->findChildren<QAbstractButton*>();
        QCOMPARE(buttons.size(), 4);
        game.touch(buttons[2]);
        QVERIFY(game.named("Map")->isVisible() && game.named("Map") != buttons[2]);

        game.fingers().press(0, {100, 300});
        game.fingers().move(0, {100, 200}).press(1, game.placeOf(buttons[0]));
        QCOMPARE(controls->stick(), (Vec2{0, -1}));
        game.fingers().move(0, {100, 200}).release(1, game.placeOf(buttons[0]));
        QCOMPARE(game.session().phase(), Phase::Paused);
        QCOMPARE(controls->stick(), Vec2());
        game.fingers().release(0, {100, 200});

        QTest::keyClick(game.window.windowHandle(), Qt::Key_Return);
        QCOMPARE(game.session().phase(), Phase::Playing);
        QVERIFY(!controls->isVisible());
    }

    void aDragFromAButtonScrollsAndPressesNothing()
    {
        TouchWindow game;
        game.resize({400, 400});
        // So that the levels have to scroll in any font.
        game.profile.progress.add({.levelsReached = {{Mode::Robots, 24}}});
        game.window.screens().showGame(Game::Robots);
        game.settle();
        const QPoint from = game.placeOf(game.button("Level 1"));
        game.fingers().press(0, from);
        game.fingers().move(0, from - QPoint(0, 40));
        game.fingers().release(0, from - QPoint(0, 40));
        QCOMPARE(game.placeOf(game.button("Level 1")), from - QPoint(0, 40));
        game.touch(game.button("Level 1"));
        QVERIFY(game.button("Start"));
    }

    void uncannysRoomsAreWalkedByThumb()
    {
        TouchWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().open(guidedGame());
        game.touch(game.button("Start"));
        game.touch(game.button("Walk view"));
        const Vec2 before = game.window.screens().uncanny().nextFrame({})->camera.position;
        const QPoint thumb = game.placeOf(game.named("Board")) - QPoint(100, 0);
        game.fingers().press(0, thumb);
        game.fingers().move(0, thumb - QPoint(0, 60));
        QVERIFY(game.window.screens()
                    .uncanny()
                    .nextFrame(std::chrono::milliseconds(200))
                    ->camera.position.y < before.y - 0.2);
        game.fingers().release(0, thumb);
    }
};

RAYMAZE_TEST(TouchTest)

} // namespace raymaze::test

#include "TouchTest.moc"
