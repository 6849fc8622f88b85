#include "core/robots/Gun.h"
#include "tests/support/Arena.h"
#include "tests/support/Suite.h"

namespace raymaze::test {

class RobotsGameTest : public QObject {
    Q_OBJECT
    using enum RobotsEvent::Kind;

private slots:
    void theNearestOfTwoRobotsInLineIsHit()
    {
        Arena arena("##########|#R..R..SE#|##########");
        arena.player().heading = angleOf(Direction::West);
        arena.run(61, holdFire);
        QCOMPARE(arena.robot(0).hitsTaken, 0);
        QVERIFY(!arena.robot(1).isAlive());
        arena.run(30, holdFire);
        QCOMPARE(arena.robot(0).hitsTaken, 1);
        QCOMPARE(scoreOf(arena.state).total(), 100);
    }

    void aShotHitsWithinHalfARobotsWidthAndOnlyAhead()
    {
        const Arena arena("########|#S..R.E#|########");
        QCOMPARE(traceShot(arena.state, {1.5, 1.69}, {1, 0}).robot, 0U);
        QCOMPARE(traceShot(arena.state, {1.5, 1.71}, {1, 0}).robot, std::nullopt);
        QCOMPARE(traceShot(arena.state, {5.5, 1.5}, {1, 0}).robot, std::nullopt);
    }

    void noShotOrBoltPassesAWallOrTouchingCorners()
    {
        for (const char* rows :
             {"######|#S.#.#|#..#R#|#..#E#|######", "######|#S.###|#..###|###RE#|######"}) {
            for (int degrees = 0; degrees < 360; ++degrees) {
                Arena arena(rows);
                const Vec2 direction = Angle::fromDegrees(degrees).direction();
                QVERIFY(!traceShot(arena.state, {2.5, 2.5}, direction).robot);
                QVERIFY(traceShot(arena.state, {2.5, 2.5}, direction).distance < 2.2);
            }
        }
        // The player steps away, and the bolt flies on into the point where two walls touch.
        Arena arena("######|#R.###|#.S###|###.E#|######");
        arena.run(arena.state.tuning.warningTicks + 1);
        QCOMPARE(arena.state.bolts.size(), 1U);
        arena.player().position = {3.2, 3.2};
        arena.run(ticksPerSecond);
        QCOMPARE(arena.counts[BoltHitWall], 1);
        QCOMPARE(arena.state.shield, 100);
    }

    void aBoltCanBeSideSteppedInACorridor()
    {
        for (const int side : {-100, 0, 100}) {
            Arena arena(mazeFrom("########|#S...RE#|########"), Difficulty::Hard);
            arena.run(arena.state.tuning.warningTicks + 36);
            arena.run(100, {.right = std::int8_t(side)});
            QCOMPARE(arena.state.shield, side == 0 ? 75 : 100);
            QCOMPARE(arena.counts[BoltHitWall], side == 0 ? 0 : 1);
        }
    }

    void holdingFireGivesFourShotsASecondAndClickingNoMore()
    {
        for (const bool clicks : {false, true}) {
            Arena arena("####|#SE#|####");
            arena.state.tuning.weapons.front().cost = 3;
            for (int tick = 0; tick < 10 * ticksPerSecond; ++tick)
                arena.tick({.fire = !clicks || tick % 2 == 0});
            QCOMPARE(arena.counts[ShotHitWall], 40);
        }
    }

    void firingDrainsEnergyAndTimeRefillsIt()
    {
        Arena arena("####|#SE#|####");
        arena.run(10 * ticksPerSecond, holdFire);
        QCOMPARE(arena.counts[ShotHitWall], (100 + 150) / 8);
        const double left = arena.state.energy;
        arena.run(2 * ticksPerSecond);
        QCOMPARE(arena.state.energy, left + 30);
    }

    void aCellIsTakenOnceAndOnlyWhenNeeded()
    {
        Arena arena("######|#S+*##|#E####|######");
        arena.run(ticksPerSecond, walkForward);
        QVERIFY(arena.state.takenPickups.empty());
        arena.state.shield = 20;
        arena.state.energy = 0;
        arena.run(ticksPerSecond, {.forward = -100});
        arena.run(ticksPerSecond, walkForward);
        QCOMPARE(arena.state.shield, 55);
        QCOMPARE(arena.state.energy, 90.0);
    }

    void theLevelIsLostAtZeroShield()
    {
        Arena arena("######|#S.RE#|######");
        arena.run(30 * ticksPerSecond);
        QCOMPARE(arena.state.world.outcome, Outcome::Lost);
        QCOMPARE(arena.counts[PlayerHit], 7);
        QCOMPARE(arena.state.shield, 0);
        QCOMPARE(scoreOf(arena.state).total(), 0);
    }

    void finishingShieldAndSpeedAllScore()
    {
        const auto score = [](int waitedTicks, int shield) {
            Arena arena("##########|#S......E#|##########");
            arena.state.shield = shield;
            arena.run(waitedTicks);
            arena.run(400, walkForward);
            return scoreOf(arena.state).total();
        };
        QCOMPARE(score(0, 100), 500 + 500 + 1000);
        QCOMPARE(score(0, 40), 500 + 200 + 1000);
        QVERIFY(score(300, 100) > 1400 && score(300, 100) < 1600);
    }
};

RAYMAZE_TEST(RobotsGameTest)

} // namespace raymaze::test

#include "RobotsGameTest.moc"
