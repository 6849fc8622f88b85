#include "core/robots/RobotMind.h"

#include "core/maze/Distances.h"
#include "core/maze/GridWalk.h"
#include "core/robots/RobotTravel.h"
#include "core/robots/RobotsLevels.h"
#include "tests/support/Arena.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

/// A crowded maze with loops, pillars and corners that touch, and a player who cannot lose.
Arena brawl(Seed seed)
{
    Maze maze = generateRobotsMaze(7, seed, 12);
    Random random(RandomStream::Decoration, seed);
    for (int hole = 0; hole < 25; ++hole)
        maze.grid[{2 + random.below(11), 2 + random.below(11)}] = SquareKind::Floor;
    maze.grid[{13, 13}] = SquareKind::Exit;
    Arena arena(maze, Difficulty(seed % 3), seed);
    arena.state.tuning.boltDamage = 0;
    return arena;
}

Command wander(int tick, Seed seed)
{
    Random random(RandomStream::Decoration, seed * 1000 + tick / 60);
    return {std::int8_t(random.below(101)), std::int8_t(random.below(201) - 100),
            std::int16_t(random.below(201) - 100)};
}

} // namespace

class RobotMindTest : public QObject {
    Q_OBJECT
    using enum RobotsEvent::Kind;
    using State = Robot::State;

private slots:
    void aRobotStopsWarnsFiresAndPauses()
    {
        for (const Difficulty difficulty : allDifficulties) {
            Arena arena(mazeFrom("########|#S...RE#|########"), difficulty);
            const RobotsTuning tuning = arena.state.tuning;
            arena.run(tuning.warningTicks);
            QCOMPARE(arena.counts[RobotFires], 0);
            arena.run(1 + tuning.reloadTicks);
            QCOMPARE(arena.counts[RobotFires], 1);
            QCOMPARE(arena.counts[RobotWarns], 1);
            QCOMPARE(arena.state.shield, 100 - tuning.boltDamage);
            arena.run(1);
            QCOMPARE(arena.counts[RobotWarns], 2);
            QCOMPARE(arena.robot().position, (Vec2{5.5, 1.5}));
        }
    }

    void noShotComesWithoutTheWholeGlowAndAClearLine()
    {
        int shots = 0;
        int calledOff = 0;
        for (Seed seed = 0; seed < 20; ++seed) {
            Arena arena = brawl(seed);
            std::vector<int> glowSeen(arena.state.robots.size());
            for (int tick = 0; tick < 6000; ++tick) {
                for (const RobotsEvent& event : arena.tick(wander(tick, seed))) {
                    if (event.kind != RobotFires)
                        continue;
                    const auto& robots = arena.state.robots;
                    const auto shooter =
                        std::ranges::find(robots, event.position, &Robot::positionBefore) -
                        robots.begin();
                    QCOMPARE(std::exchange(glowSeen.at(shooter), 0),
                             arena.state.tuning.warningTicks);
                    QVERIFY(isLineClear(*arena.state.world.maze, event.position,
                                        arena.player().position));
                    ++shots;
                }
                for (std::size_t index = 0; index < glowSeen.size(); ++index) {
                    const bool glows = arena.robot(index).glowTicks > 0;
                    calledOff += glowSeen[index] > 0 && !glows ? 1 : 0;
                    glowSeen[index] = glows ? glowSeen[index] + 1 : 0;
                }
            }
        }
        QVERIFY(shots > 100 && calledOff > 20);
    }

    void nothingEntersAWallAndNobodyStacks()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            Arena arena = brawl(seed);
            const Maze& maze = *arena.state.world.maze;
            for (int tick = 0; tick < 4000; ++tick) {
                arena.tick(wander(tick, seed));
                std::vector<Vec2> bodies{arena.player().position};
                for (const Robot& robot : arena.state.robots) {
                    for (const Vec2 other : bodies)
                        QVERIFY(length(robot.position - other) > 0.35);
                    bodies.push_back(robot.position);
                }
                for (const Vec2 body : bodies) {
                    for (const Direction side : allDirections)
                        QVERIFY(!maze.isWall(Square::at(body + angleOf(side).direction() * 0.199)));
                }
                for (const Bolt& bolt : arena.state.bolts)
                    QVERIFY(!maze.isWall(Square::at(bolt.position)));
            }
        }
    }

    void sightNeedsRangeAndAClearLine()
    {
        const auto sees = [](const char* rows) {
            Arena arena(rows);
            return seesPlayer(arena.state, arena.robot());
        };
        QVERIFY(sees("##############|#S.........RE#|##############"));
        QVERIFY(!sees("###############|#S..........RE#|###############"));
        QVERIFY(!sees("######|#S#RE#|######"));
        QVERIFY(!sees("#####|#S###|##RE#|#####"));
        QVERIFY(!sees("#####|##RE#|#S###|#####"));
        QVERIFY(!sees("#####|###S#|#ER##|#####"));
    }

    void aChaseTakesTheShortestRouteAndEndsInPatrol()
    {
        Arena arena("#########|#S....R.#|#.#####.#|#.......#|#########|#.E######|#########");
        arena.run(10);
        QCOMPARE(arena.robot().state, State::Aim);
        arena.player().position = {1.5, 5.5};

        std::vector<Square> visited;
        for (int tick = 0; tick < arena.state.tuning.searchTicks; ++tick) {
            arena.tick();
            QCOMPARE(arena.robot().state, State::Chase);
            if (visited.empty() || visited.back() != Square::at(arena.robot().position))
                visited.push_back(Square::at(arena.robot().position));
        }
        QCOMPARE(visited, (std::vector<Square>{{6, 1}, {5, 1}, {4, 1}, {3, 1}, {2, 1}, {1, 1}}));
        QCOMPARE(arena.counts[RobotFires], 0);
        arena.tick();
        QCOMPARE(arena.robot().state, State::Patrol);
    }

    void aChaseRoundCornersIsShortestToo()
    {
        for (Seed seed = 0; seed < 30; ++seed) {
            Arena arena = brawl(seed);
            arena.state.robots.resize(1);
            arena.state.tuning.sightRange = 0;
            arena.state.tuning.searchTicks = 100'000;
            const Distances fromGoal(*arena.state.world.maze, Square{7, 7});
            startChase(arena.state.world, arena.robot(), {7, 7});
            int stepsLeft = fromGoal.to(Square::at(arena.robot().position));
            for (int tick = 0; tick < 8000 && stepsLeft > 0; ++tick) {
                arena.tick();
                const int now = fromGoal.to(Square::at(arena.robot().position));
                QVERIFY(now <= std::exchange(stepsLeft, now));
            }
            QCOMPARE(stepsLeft, 0);
        }
    }

    void robotsPassEachOtherInACorridor()
    {
        Arena arena("############|#..R....R..#|############|#SE#########|############");
        arena.robot(0).travel = Direction::East;
        arena.robot(1).travel = Direction::West;
        arena.run(4 * ticksPerSecond);
        QVERIFY(arena.robot(0).position.x > 7.5);
        QVERIFY(arena.robot(1).position.x < 4.5);
    }

    void thePlayerSlipsByARobotInTheMiddleOfACorridor()
    {
        Arena arena("##########|#S.R....E#|##########");
        arena.run(4 * ticksPerSecond, walkForward);
        QCOMPARE(arena.state.world.outcome, Outcome::Won);
        QVERIFY(arena.robot().position.x < 5);
    }
};

RAYMAZE_TEST(RobotMindTest)

} // namespace raymaze::test

#include "RobotMindTest.moc"
