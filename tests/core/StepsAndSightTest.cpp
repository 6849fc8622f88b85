#include "core/explore/Explore.h"
#include "core/maze/Solver.h"
#include "core/world/Sight.h"
#include "core/world/Stepper.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"

#include <span>

namespace raymaze::test {
namespace {

/// Takes one step, and waits for its end. Returns false for a wall.
bool takeStep(ExploreState& state, Stepper& stepper, Direction direction)
{
    const bool isTaken = stepper.step(state.world, direction);
    while (!stepper.isReady() && state.world.outcome == Outcome::Unfinished)
        step(state, stepper.nextCommand(state.world));
    return isTaken;
}

} // namespace

class StepsAndSightTest : public QObject {
    Q_OBJECT

private slots:
    void everySolutionCanBeWalkedBySteps()
    {
        for (const int level : {1, 3, 7, 12}) {
            ExploreState state{worldOf(exploreLevel(level))};
            Stepper stepper(state.world);
            const std::vector<Square> route =
                solve(*state.world.maze, state.world.player.square()).route;
            for (const Square next : std::span(route).subspan(1)) {
                const Direction way = *std::ranges::find(allDirections, next, [&](Direction side) {
                    return stepper.stance().square.next(side);
                });
                QVERIFY(takeStep(state, stepper, way));
                QCOMPARE(stepper.stance().square, next);
                QCOMPARE(state.world.player.square(), next);
            }
            QCOMPARE(state.world.outcome, Outcome::Won);
        }
    }

    void aStepEndsInTheMiddleOfItsSquare()
    {
        ExploreState state{worldOf(mazeFrom("######|#S..E#|######"))};
        Stepper stepper(state.world);
        QVERIFY(!takeStep(state, stepper, Direction::North));
        stepper.face(Direction::South);
        QVERIFY(takeStep(state, stepper, Direction::East));
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            step(state, stepper.nextCommand(state.world));
        QVERIFY(length(state.world.player.position - Square{2, 1}.centre()) < 0.01);
        QCOMPARE(state.world.player.heading, angleOf(Direction::South));
    }

    void aLockedDoorSendsTheStepperBack()
    {
        ExploreState state{worldOf(mazeFrom("#######|#a.SAE#|#######"))};
        Stepper stepper(state.world);
        QVERIFY(takeStep(state, stepper, Direction::East));
        QCOMPARE(stepper.stance().square, (Square{3, 1}));
        QCOMPARE(state.world.player.square(), (Square{3, 1}));
    }

    void sightEndsAtWallsAndShutDoors()
    {
        World world = worldOf(mazeFrom("#########|#.aS.A.E#|#.#######|#...#####|#########"));
        const World atTheStart = world;
        SeenSquares seen;
        seen.follow(world);
        for (const Square square : {Square{1, 1}, {5, 1}, {0, 1}, {3, 2}})
            QVERIFY(seen.grid()[square]);
        for (const Square square : {Square{6, 1}, {7, 1}, {1, 3}, {3, 3}})
            QVERIFY(!seen.grid()[square]);

        world.doorOpenedAtTick[{5, 1}] = 0;
        seen.follow(world);
        QVERIFY((seen.grid()[{7, 1}]));

        seen.follow(atTheStart);
        QVERIFY(!(seen.grid()[{7, 1}]));
    }
};

RAYMAZE_TEST(StepsAndSightTest)

} // namespace raymaze::test

#include "StepsAndSightTest.moc"
