#include "app/games/robots/RobotsPlay.h"
#include "core/formats/RunFile.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <QSignalSpy>

namespace raymaze::test {
namespace {

struct TurretCorridor : GameWindow {
    explicit TurretCorridor(std::initializer_list<Setting> switchedOn)
    {
        for (const Setting setting : switchedOn)
            profile.settings.set(setting, 1);
        window.screens().open(customCourse(mazeFrom("###########|#S......TE#|###########")));
        tap(Qt::Key_Return);
    }

    const RobotsState& fight() const
    {
        return static_cast<const RobotsPlay&>(session().game()).state();
    }

    bool replaysFromItsFile() const
    {
        const Loaded<Run> run = parseRun(runFile(session().run()));
        return run && run->start.isAssisted() == session().isAssisted() &&
               playThrough(*run).robots()->shield == fight().shield &&
               playThrough(*run).world().player == fight().world.player;
    }
};

} // namespace

class UnhurriedTest : public QObject {
    Q_OBJECT

private slots:
    void timePassesOnlyWhileThePlayerActs()
    {
        const TurretCorridor game{Setting::RobotsWait, Setting::StepMovement};
        game.pass(10);
        QCOMPARE(game.fight().world.ticks, 1);
        game.tap(Qt::Key_Up);
        game.pass(10);
        const int afterAStep = game.fight().world.ticks;
        QVERIFY(afterAStep > 20 && afterAStep < ticksPerSecond);
        QCOMPARE(game.fight().world.player.square(), (Square{2, 1}));

        // An aim that follows a robot does not keep the time running, but each tap fires.
        game.tap(Qt::Key_T);
        game.pass(10);
        QCOMPARE(game.fight().world.ticks, afterAStep + 1);
        for (int shot = 0; shot < 2; ++shot) {
            game.tap(Qt::Key_Space);
            game.pass(1);
        }
        QCOMPARE(game.fight().arsenal.shots, 2);
        QVERIFY(game.session().isAssisted() && game.replaysFromItsFile());
    }

    void theGunFiresByItselfOnlyOnTarget()
    {
        const TurretCorridor game{Setting::FireOnTarget};
        game.pass(5);
        QCOMPARE(game.fight().robotsLeft(), 0);
        QCOMPARE(game.fight().accuracy(), 1.0);
        QVERIFY(game.session().isAssisted() && game.replaysFromItsFile());
    }

    void withoutDamageHitsCostNothing()
    {
        const TurretCorridor game{Setting::NoDamage};
        game.pass(10);
        QVERIFY(game.fight().lastHitBy);
        QCOMPARE(game.fight().shield, RobotsState::fullCharge);
        QVERIFY(game.session().isAssisted() && game.replaysFromItsFile());
    }

    void aSidestepDodgesABoltInACorridor_data()
    {
        QTest::addColumn<bool>("sidesteps");
        QTest::newRow("standing") << false;
        QTest::newRow("sidestepping") << true;
    }

    void aSidestepDodgesABoltInACorridor()
    {
        QFETCH(const bool, sidesteps);
        const TurretCorridor game{Setting::StepMovement};
        for (const Qt::Key side : {Qt::Key_A, Qt::Key_D}) {
            // The whole burst is in the air before the player moves.
            while (game.fight().bolts.empty() || game.fight().robots.front().boltsLeft > 0)
                game.pass(0.05);
            if (sidesteps)
                game.tap(side);
            while (!game.fight().bolts.empty())
                game.pass(0.05);
        }
        QCOMPARE(game.fight().shield == RobotsState::fullCharge, sidesteps);
        QVERIFY(!game.session().isAssisted());
    }

    void theClockCanBeHiddenInMazesAndOnBoards()
    {
        TurretCorridor game{};
        const auto showsClock = [&game] {
            return std::ranges::any_of(
                game.window.findChildren<QWidget*>(), [](const QWidget* part) {
                    return part->isVisible() && part->accessibleName() == "Time";
                });
        };
        QVERIFY(showsClock());
        game.profile.settings.set(Setting::ShowClock, 0);
        QVERIFY(!showsClock());
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().open(generatedGame(4, 7, {}).value());
        game.tap(Qt::Key_Return);
        QVERIFY(!showsClock());
        game.profile.settings.set(Setting::ShowClock, 1);
        QVERIFY(showsClock());
    }

    void aBoardsButtonsTakeTheFocusAndSpaceThereDoesNotAppend()
    {
        GameWindow game;
        game.profile.progress.add({.hasSeenPictureNotice = true});
        game.window.screens().open(generatedGame(4, 7, {}).value());
        game.tap(Qt::Key_Return);
        for (const char* name : {"Go up", "Go left", "Reset", "Append"})
            QCOMPARE(game.button(name)->focusPolicy(), Qt::TabFocus);
        game.button("Go up")->setFocus();
        const QSignalSpy moves(&game.board(), &BoardSession::played);
        const QSignalSpy actions(&game.window.controls(), &Controls::pressed);
        game.tap(Qt::Key_Return);
        QCOMPARE(moves.size(), 1);
        game.tap(Qt::Key_Space);
        QCOMPARE(actions.size(), 0);
    }
};

RAYMAZE_TEST(UnhurriedTest)

} // namespace raymaze::test

#include "UnhurriedTest.moc"
