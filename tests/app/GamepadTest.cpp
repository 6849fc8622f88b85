#include "app/games/robots/RobotsPlay.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/menus/dialogs/SettingsDialog.h"
#include "app/shell/Devices.h"
#include "tests/support/Boards.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"
#include "tests/support/VirtualPad.h"
#include "tests/support/Walking.h"

namespace raymaze::test {
namespace {

struct PadWindow : GameWindow {
    void tapPad(std::initializer_list<PadButton> buttons)
    {
        for (const PadButton button : buttons)
            pad.tap(button);
    }

    VirtualPad pad{window.controls().gamepad()};
};

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT
    using enum PadButton;
    using Stick = Gamepad::Stick;

private slots:
    void aLevelIsWonByGamepadAlone()
    {
        PadWindow game;
        game.tapPad({Down, A, Up, Right, A, Down});
        game.tapPad({Left, Left, Left, Left});
        game.tapPad({A});
        QVERIFY(game.label("Right stick"));
        game.tapPad({A});
        walkToTheExit(game, [&](QPoint push) {
            game.pad.push(Stick::Left, {double(push.x()), double(push.y())});
        });
        QVERIFY(game.label("Level 1 complete"));
        game.tapPad({B});
        QVERIFY(game.button("Level 2")->hasFocus());
    }

    void theDeadZoneHoldsAndBeyondItTheSticksAreAnalogue()
    {
        PadWindow game;
        game.window.screens().open(customCourse(mazeFrom("#########|#S.....E#|#########")));
        game.tapPad({A});
        const Player& player = game.session().game().world().player;
        game.pad.push(Stick::Left, {0.1, -0.15});
        game.pad.push(Stick::Right, {0.18, 0});
        game.pass(1);
        QCOMPARE(player.distanceWalked, 0.0);
        QCOMPARE(player.heading.units(), 0);
        game.pad.push(Stick::Left, {0, -0.6});
        game.pass(1);
        QVERIFY(player.distanceWalked > 1.3 && player.distanceWalked <= 1.5);
        game.pad.push(Stick::Right, {1, 0});
        game.pass(1);
        QCOMPARE(player.heading.units(), 15'000);
    }

    void theTriggerFiresAndUnpluggingPauses()
    {
        PadWindow game;
        game.window.screens().open(customCourse(mazeFrom("########|#S..R.E#|########")));
        game.tapPad({A, RightTrigger});
        game.pass(0.3);
        QCOMPARE(dynamic_cast<const RobotsPlay&>(game.session().game()).state().robots[0].hitsTaken,
                 1);

        game.pad.push(Stick::Left, {0, -1});
        game.pad.unplug();
        QCOMPARE(game.session().phase(), Phase::Paused);
        game.pad.plugIn();
        game.tapPad({Start});
        game.pass(0.3);
        QCOMPARE(game.session().phase(), Phase::Playing);
        QCOMPARE(game.session().game().world().player.distanceWalked, 0.0);
    }

    void theScreenStaysOnUntilThePadIsPutDown()
    {
        struct Counted : ScreenSaverInhibitor {
            std::shared_ptr<int> token;
        };
        const auto token = std::make_shared<int>();
        const auto isInhibited = [&token] { return token.use_count() > 1; };
        Gamepad pad;
        const KeepAwake keepAwake(
            pad,
            [&token] {
                auto inhibitor = std::make_unique<Counted>();
                inhibitor->token = token;
                return inhibitor;
            },
            std::chrono::milliseconds(0));

        pad.setStick(Stick::Left, {0.05, 0});
        QVERIFY(!isInhibited());
        pad.setButton(A, true);
        QVERIFY(isInhibited());
        QTRY_VERIFY(!isInhibited());
    }

    void theSettingsAreChangedByGamepadAlone()
    {
        PadWindow game;
        game.tapPad({Down, Down, Down, Down, Down, Left, Left, Left, Right, Right, A});
        auto* dialog = game.window.findChild<SettingsDialog*>();
        QVERIFY(dialog);
        // qWaitForWindowActive() takes a dialog for active while only its parent is.
        QTRY_COMPARE(QApplication::activeWindow(), dialog);
        game.tapPad({LeftBumper, Down, Left, Down, Down, Down, Down, Down, A});
        // The number of rows below depends on the optional parts of the build.
        for (int row = 0; row < 10 && !qobject_cast<QPushButton*>(QApplication::focusWidget());
             ++row)
            game.tapPad({Down});
        game.tapPad({Right, Right, Left, A});
        QVERIFY(!game.window.findChild<SettingsDialog*>() || !dialog->isVisible());
        const Profile stored(game.storedFolders());
        QCOMPARE(stored.settings.value(Setting::Volume), 75);
        QVERIFY(stored.settings.isOn(Setting::Mute));
    }

    void aBoardIsSolvedAndTheCoachAskedByGamepadAlone()
    {
        PadWindow game;
        game.tapPad({Down, Down, Down, A, A, Down, Down, Down, A, A});
        const BoardSession* board = game.window.screens().uncanny().session();
        QVERIFY(board && !board->game().isGuided);
        game.tapPad({Back, Right, Down, A, B});
        QVERIFY(board->game().isAssisted);
        game.tapPad({A, X});
        QVERIFY(board->progress().appended.empty());
        game.tapPad({B});
        QCOMPARE(board->progress().appended.size(), 1U);
        game.tapPad({B, Back, Left, Left, Down, Down});
        QCOMPARE(QApplication::focusWidget(), game.button("Pencil"));
        game.tapPad({A, A, Start});
        QCOMPARE(board->game().pencil.numbers.size(), 1U);
        for (const Move move : wayToFinish(board->puzzle(), board->progress()).moves)
            game.pad.tap(std::array{Right, Down, Left, Up, A}.at(indexOfMove(move)));
        QVERIFY(game.label("Solved"));
    }

    void aLogicMazeIsSolvedByGamepadAlone()
    {
        PadWindow game;
        game.tapPad({Down, Down, Down, A, A, Down, A, A});
        // On a slow machine a progress dialog has come and gone, and there is no window manager.
        game.window.activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &game.window);
        game.tapPad({A, A});
        const BoardSession* board = game.window.screens().uncanny().session();
        QVERIFY(board && board->puzzle().rules.jumps());
        game.tapPad({Back, Left, Left, Down, Down, Down, Left});
        QCOMPARE(QApplication::focusWidget(), game.button("Sums"));
        game.tapPad({A, B});
        QVERIFY(board->sums());
        for (const Move move : board->puzzle().solution().moves) {
            for (int step = 0; step < std::abs(move.dx); ++step)
                game.pad.tap(move.dx > 0 ? Right : Left);
            for (int step = 0; step < std::abs(move.dy); ++step)
                game.pad.tap(move.dy > 0 ? Down : Up);
            game.pad.tap(A);
        }
        QVERIFY(board->progress().isSolved);
    }
};

RAYMAZE_TEST(GamepadTest)

} // namespace raymaze::test

#include "GamepadTest.moc"
