#include "core/robots/RobotsGame.h"
#include "tests/support/Arena.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

using Event = RobotsEvent::Kind;

} // namespace

class RobotKindsTest : public QObject {
    Q_OBJECT

private slots:
    void eachWarnsBeforeItHarms_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("turret") << "##########|#S.....TE#|##########";
        QTest::newRow("hunter") << "##########|#S.....HE#|##########";
        QTest::newRow("guard") << "##########|#S.....GE#|##########";
    }

    void eachWarnsBeforeItHarms()
    {
        QFETCH(QString, rows);
        Arena arena(mazeFrom(rows));
        int warnedTicks = 0;
        for (int tick = 0; tick < 30 * ticksPerSecond && arena.counts[Event::PlayerHit] == 0;
             ++tick) {
            arena.tick();
            warnedTicks += arena.counts[Event::RobotWarns] > 0 ? 1 : 0;
        }
        QCOMPARE(arena.counts[Event::PlayerHit], 1);
        QVERIFY(warnedTicks >= ticksPerSecond / 3);
    }

    void aTurretStandsStillSeesFarAndFiresThree()
    {
        Arena arena("#################|#S............TE#|#################");
        while (arena.counts[Event::RobotFires] == 0 && arena.state.world.seconds() < 20)
            arena.tick();
        arena.run(ticksPerSecond);
        QCOMPARE(arena.counts[Event::RobotFires], 3);
        QCOMPARE(arena.robot().position, (Square{14, 1}.centre()));
    }

    void aHunterFiresNoBoltAndFallsToOneShot()
    {
        Arena arena("##########|#S.....HE#|##########");
        arena.run(5 * ticksPerSecond);
        QVERIFY(arena.counts[Event::HunterDischarges] > 0);
        QCOMPARE(arena.counts[Event::RobotFires], 0);
        arena.tick(holdFire);
        QCOMPARE(arena.state.robotsLeft(), 0);
    }

    void aGuardIsHurtFromTheFrontOnlyWhileItWarns()
    {
        Arena arena("##########|#S.....GE#|##########");
        while (arena.counts[Event::RobotFires] == 0 && arena.state.world.seconds() < 20)
            arena.tick();
        arena.run(10);
        arena.tick(holdFire);
        QCOMPARE(arena.counts[Event::ShotGlances], 1);
        QCOMPARE(arena.robot().hitsTaken, 0);
        while (arena.counts[Event::RobotWarns] < 2 && arena.state.world.seconds() < 20)
            arena.tick();
        arena.tick(holdFire);
        QCOMPARE(arena.robot().hitsTaken, 1);
    }

    void aGuardCannotBeWalkedPast()
    {
        Arena arena("#######|#S.G.E#|#######");
        arena.run(3 * ticksPerSecond, {100, 60});
        QVERIFY(arena.player().position.x < arena.robot().position.x);
    }

    void robotsObeyGatesAndBarriersAndUseNoMechanism()
    {
        for (const char* rows : {"#########|#S.>./HE#|#########", "#########|#S.=./RE#|#########",
                                 "#########|#SX#X.RE#|#########"}) {
            Arena arena(rows);
            for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
                arena.tick();
                QVERIFY(arena.robot().position.x > 4);
            }
            QCOMPARE(arena.state.world.barriers, Barriers());
        }
    }
};

RAYMAZE_TEST(RobotKindsTest)

} // namespace raymaze::test

#include "RobotKindsTest.moc"
