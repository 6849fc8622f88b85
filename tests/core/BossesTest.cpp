#include "core/robots/Bosses.h"

#include "core/formats/MazeFile.h"
#include "core/maze/Solver.h"
#include "core/pack/PackProgress.h"
#include "core/robots/Damage.h"
#include "core/robots/Gun.h"
#include "core/run/Bot.h"
#include "core/validation/Validation.h"
#include "tests/support/Arena.h"
#include "tests/support/Fights.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

using Happened = RobotsEvent::Kind;

Maze hallOf(Boss boss)
{
    return fightingHall({}, {{{7, 5}, bossThing(boss)}});
}

/// In these small mazes every robot is near the start, so that is left out.
std::vector<Problem::Kind> problemsOf(const Maze& maze)
{
    std::vector<Problem::Kind> kinds;
    for (const Problem& problem : validate(maze)) {
        if (problem.kind != Problem::Kind::RobotNearStart)
            kinds.push_back(problem.kind);
    }
    return kinds;
}

Maze withGenerators(const char* rows, const std::vector<Square>& squares)
{
    Maze maze = mazeFrom(rows);
    maze.mode = Mode::Robots;
    for (const Square square : squares)
        maze.things[square] = {ThingKind::Generator};
    return maze;
}

int ticksHeldStill(int ticksBefore, const Robot& before, const Robot& now)
{
    return before.facing == now.facing && before.position == now.position ? ticksBefore + 1 : 0;
}

} // namespace

/// Bosses and generators, which seal the exit.
class BossesTest : public QObject {
    Q_OBJECT

private slots:
    void aBossSleepsInItsArmourUntilThePlayerIsNear()
    {
        Arena arena(fightingHall({}, {{{12, 5}, bossThing(Boss::Overseer)}}));
        arena.run(5 * ticksPerSecond, holdFire);
        QVERIFY(arena.robot().isAsleep() && arena.counts[Happened::ShotGlances] > 0);
        QCOMPARE(arena.robot().hitsTaken, 0);
        arena.run(2 * ticksPerSecond, walkForward);
        QCOMPARE(arena.counts[Happened::BossWakes], 1);
    }

    void everyAttackOfEveryPhaseIsWarnedOfAndKeepsToItsLanes()
    {
        for (const Boss boss : allBosses) {
            std::set<BossAttack> seen;
            for (int phase = 0; phase < bossPhases; ++phase) {
                Arena arena(hallOf(boss));
                const RobotsTuning& tuning = arena.state.tuning;
                arena.state.tuning.boltDamage = 0;
                arena.robot().hitsTaken = phase * tuning.of(boss).hits / bossPhases;
                int warnedAt = -1;
                int heldStill = 0;
                for (int tick = 0; tick < 30 * ticksPerSecond; ++tick) {
                    const Robot before = arena.robot();
                    for (const RobotsEvent& event :
                         arena.tick({.right = std::int8_t(tick / 200 % 2 == 0 ? 60 : -60)})) {
                        warnedAt = event.kind == Happened::BossWarns ? tick : warnedAt;
                        QVERIFY(event.kind != Happened::PlayerHit || !seen.empty());
                        if (event.kind != Happened::BossStrikes)
                            continue;
                        seen.insert(event.attack);
                        QCOMPARE(tick - warnedAt, tuning.warningTicksOf(event.robot));
                        QVERIFY(heldStill >= ticksPerSecond / 2);
                    }
                    heldStill = ticksHeldStill(heldStill, before, arena.robot());
                }
            }
            QCOMPARE(seen.size(), boss == Boss::Overseer ? 2U : 3U);
        }
    }

    void aVolleyFromCloseByCostsOneHit()
    {
        Arena arena(fightingHall({}, {{{2, 5}, bossThing(Boss::Hive)}}));
        arena.robot().hitsTaken = arena.state.tuning.of(Boss::Hive).hits / 2;
        while (arena.counts[Happened::BossStrikes] == 0)
            arena.tick();
        arena.run(ticksPerSecond);
        QCOMPARE(arena.state.shield, 85);
    }

    void theRamIsOpenOnlyAfterAPlayerHasSteppedOutOfItsLane()
    {
        for (const bool stepsAside : {false, true}) {
            Arena arena(hallOf(Boss::Ram));
            while (arena.counts[Happened::BossStrikes] == 0)
                arena.tick(holdFire);
            QCOMPARE(arena.robot().hitsTaken, 0);
            arena.run(ticksPerSecond, {.right = std::int8_t(stepsAside ? 100 : 0)});
            QCOMPARE(arena.state.shield, stepsAside ? 100 : 85);
            QCOMPARE(isArmouredAgainst(arena.robot(), {1, 0}, true), !stepsAside);
        }
    }

    void theHiveIsShieldedByItsGeneratorsAndRebuildsThemInEachPhase()
    {
        Arena arena(
            fightingHall({}, {{{7, 5}, bossThing(Boss::Hive)}, {{12, 2}, {ThingKind::Generator}}}));
        Robot& hive = arena.robot(0);
        Robot& generator = arena.robot(1);
        RobotsEvents events;
        arena.tick();
        for (int phase = 0; phase < bossPhases; ++phase) {
            QVERIFY(generator.isAlive() && isArmouredAgainst(hive, {1, 0}, true));
            QCOMPARE(arena.state.world.seals, std::set{generator.home});
            hurtRobot(arena.state, generator, 10, events);
            QVERIFY(!isArmouredAgainst(hive, {1, 0}));
            hurtRobot(arena.state, hive, arena.state.tuning.of(Boss::Hive).hits / bossPhases,
                      events);
        }
        QCOMPARE(events.back().kind, Happened::ExitOpens);
        QCOMPARE(scoreOf(arena.state).robots, 200);
    }

    void noHiveIsShieldedFromOutOfReach()
    {
        Maze corridor = withGenerators("#########|#S.....E#|#########", {{6, 1}});
        corridor.things[{4, 1}] = bossThing(Boss::Hive);
        QCOMPARE(problemsOf(corridor), std::vector{Problem::Kind::CrampedBoss});

        Maze gated =
            withGenerators("##########|#####....#|#S..>...E#|#####....#|##########", {{3, 2}});
        gated.things[{6, 2}] = bossThing(Boss::Hive);
        QCOMPARE(Arena(gated).state.world.seals.size(), 2U);
    }

    void aRamNeedsRoomToBeDodged()
    {
        Maze corridor = withGenerators("#########|#S.....E#|#########", {});
        corridor.things[{5, 1}] = bossThing(Boss::Ram);
        QCOMPARE(problemsOf(corridor), std::vector{Problem::Kind::CrampedBoss});
    }

    void aSecretThatHidesASealIsNeededAndOpensNoOther()
    {
        Maze maze = withGenerators("#######|#S#E#.#|#.#.#.#|#...#.#|#######", {{5, 3}});
        for (const Square secret : {Square{2, 1}, Square{4, 3}})
            maze.things[secret] = {ThingKind::Secret};
        QCOMPARE(problemsOf(maze), std::vector{Problem::Kind::SecretNeeded});
        QCOMPARE(routeStepsOf(maze), 10);
    }

    void aTrapBeyondASealedExitIsFound()
    {
        const Maze maze = withGenerators("#########|#S.E..>.#|#########", {{5, 1}});
        QCOMPARE(problemsOf(maze), std::vector{Problem::Kind::CanGetStranded});
        const Maze oneWay = withGenerators("#########|#S..>..E#|#########", {{6, 1}});
        QVERIFY(problemsOf(oneWay).empty());
    }

    void aBeamHitsOnceAndAHiveCannotBeShotFromBeyondItsReach()
    {
        Arena arena(hallOf(Boss::Hive));
        while (arena.counts[Happened::BossWarns] < 2)
            arena.tick();
        QCOMPARE(arena.state.shield, 85);

        Maze hall{.grid = withWallAllRound({24, 3, SquareKind::Floor}),
                  .mode = Mode::Robots,
                  .things = {{{23, 2}, bossThing(Boss::Hive)}}};
        hall.grid[{1, 2}] = SquareKind::Start;
        hall.grid[{1, 1}] = SquareKind::Exit;
        Arena sniper(hall);
        sniper.robot().state = Robot::State::Aim;
        sniper.tick();
        sniper.run(ticksPerSecond, holdFire);
        QCOMPARE(sniper.robot().hitsTaken, 0);
    }

    void aNewPhaseAddsNoLaneToAWarningThatHasBegun()
    {
        Arena arena(hallOf(Boss::Overseer));
        while (arena.counts[Happened::BossWarns] == 0)
            arena.tick();
        RobotsEvents events;
        hurtRobot(arena.state, arena.robot(), arena.state.tuning.of(Boss::Overseer).hits / 2,
                  events);
        QCOMPARE(lanesOf(arena.state, arena.robot()).size(), 3U);
    }

    void aGeneratorWarnsBuildsTwoHuntersAtMostAndTheyEarnNothing()
    {
        Arena arena(fightingHall({}, {{{7, 5}, {ThingKind::Generator}}}));
        arena.state.tuning.boltDamage = 0;
        arena.run(arena.state.tuning.warningTicks);
        QCOMPARE(arena.counts[Happened::RobotWarns], 1);
        QCOMPARE(arena.counts[Happened::HunterBuilt], 0);
        arena.run(30 * ticksPerSecond);
        QCOMPARE(arena.counts[Happened::HunterBuilt], 2);
        arena.robot(1).position = arena.player().position + Vec2{0.5, 0};
        arena.tick(holdFire);
        QVERIFY(!arena.robot(1).isAlive());
        QCOMPARE(scoreOf(arena.state).total() + arena.state.arsenal.shotsLanded, 0);
        arena.run(10 * ticksPerSecond);
        QCOMPARE(arena.counts[Happened::HunterBuilt], 3);
    }

    void theExitOpensOnlyWhenTheLastSealHasFallen()
    {
        Arena arena(withGenerators("#######|#SE...#|#######", {{5, 1}}));
        arena.state.tuning.boltDamage = 0;
        arena.run(45, walkForward);
        arena.run(30);
        QCOMPARE(arena.state.world.maze->at(arena.player().square()), SquareKind::Exit);
        QCOMPARE(arena.state.world.outcome, Outcome::Unfinished);
        arena.run(10 * ticksPerSecond, holdFire);
        QCOMPARE(arena.state.world.outcome, Outcome::Won);
    }

    void theBotBeatsEachBossAndAPacifistNone()
    {
        for (const Boss boss : allBosses) {
            RunStart start = RunStart::of(std::make_shared<Maze>(hallOf(boss)), Difficulty::Easy);
            start.robots = RobotsTuning::ofExpedition(Difficulty::Easy);
            QCOMPARE(playThrough(autoplay(start, 0)).world().outcome, Outcome::Won);
            const Run run = autoplay(start, 0, Run::maxTicks, Bot::Temper::Pacifist);
            QVERIFY(playThrough(run).world().outcome != Outcome::Won);
            QVERIFY(std::ranges::none_of(run.commands, &Command::fire));
        }
    }

    void theRouteAndTheProofGoByWayOfTheSeals()
    {
        // The nearer generator lies behind a gate, so the other has to come first.
        const Maze twoSides =
            withGenerators("###########|#....S>..E#|###########", {{1, 1}, {7, 1}});
        QCOMPARE(problemsOf(twoSides), std::vector{Problem::Kind::CanGetStranded});
        QCOMPARE(validate(twoSides).back().kind, Problem::Kind::RobotNearStart);
        QCOMPARE(routeStepsOf(twoSides), 12);

        const Problems walledIn =
            validate(withGenerators("########|#.#S..E#|########", {{1, 1}, {4, 1}}));
        QCOMPARE(walledIn.at(0).kind, Problem::Kind::SealOutOfReach);
        QCOMPARE(walledIn.at(0).squares, (std::vector<Square>{{1, 1}}));
        // Each can be reached, but not both.
        QCOMPARE(
            problemsOf(withGenerators("#######|#.>.>.#|#S###E#|#.>.>.#|#######", {{3, 1}, {3, 3}})),
            std::vector{Problem::Kind::SealOutOfReach});
    }

    void theThingsOfAFightAreCheckedStoredAndPartOfTheKey()
    {
        Maze maze = fightingHall({}, {{{3, 3}, weaponThing(Weapon::Lance)},
                                      {{7, 5}, bossThing(Boss::Ram)},
                                      {{9, 2}, {ThingKind::Generator}}});
        maze.scoring = Scoring::Fight;
        QCOMPARE(*parseMaze(QString::fromUtf8(mazeFile(maze))), maze);
        std::set keys{contentKey(maze)};
        maze.things[{7, 5}].boss = Boss::Hive;
        keys.insert(contentKey(maze));
        maze.scoring = Scoring::Speed;
        keys.insert(contentKey(maze));
        QCOMPARE(keys.size(), 3U);

        maze.mode = Mode::Explore;
        QCOMPARE(validate(maze).at(0).squares.size(), 3U);
        maze.mode = Mode::Robots;
        for (const Square place : SquareRange(8, 2))
            maze.things[{place.x + 2, place.y + 7}] = {ThingKind::Generator};
        QCOMPARE(problemsOf(maze), std::vector{Problem::Kind::TooManySeals});
    }
};

RAYMAZE_TEST(BossesTest)

} // namespace raymaze::test

#include "BossesTest.moc"
