#include "core/run/Bot.h"

#include "core/explore/Explore.h"
#include "core/maze/Distances.h"
#include "core/robots/RobotsLevels.h"
#include "tests/support/Arena.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

Run botRun(const Maze& maze, Difficulty difficulty, Seed seed = 0)
{
    return autoplay(RunStart::of(std::make_shared<Maze>(maze), difficulty), seed);
}

} // namespace

class BotTest : public QObject {
    Q_OBJECT
    using enum Difficulty;

private slots:
    void winsExploreLevels()
    {
        for (int level = 1; level <= 22; level += 3)
            QCOMPARE(playThrough(botRun(exploreLevel(level), Normal)).world().outcome,
                     Outcome::Won);
    }

    void winsRobotsLevelsOneToEightOnEasy()
    {
        for (int level = 1; level <= 8; ++level) {
            for (Seed seed = 0; seed < 3; ++seed)
                QCOMPARE(playThrough(botRun(robotsLevel(level, Easy), Easy, seed)).world().outcome,
                         Outcome::Won);
        }
    }

    void losesMoreShieldOnEachHarderDifficulty()
    {
        const auto meanShieldLost = [](Difficulty difficulty) {
            constexpr Seed seeds = 40;
            int lost = 0;
            for (Seed seed = 0; seed < seeds; ++seed)
                lost += 100 -
                        playThrough(botRun(robotsFreePlay(13, seed, difficulty), difficulty, seed))
                            .robots()
                            ->shield;
            qInfo("%s: %.1f", qPrintable(difficultyNames.of(difficulty)), double(lost) / seeds);
            return double(lost) / seeds;
        };
        const double normal = meanShieldLost(Normal);
        QVERIFY(normal > meanShieldLost(Easy) + 10);
        QVERIFY(meanShieldLost(Hard) > normal + 10);
    }

    void hasAPersonsLimits()
    {
        const Maze duel = mazeFrom("############|#S.......RE#|############");
        const Run run = botRun(duel, Easy);
        QVERIFY(std::ranges::find(run.commands, true, &Command::fire) - run.commands.begin() >= 36);
        QCOMPARE(playThrough(run).robots()->robotsLeft(), 0);
        QCOMPARE(botRun(duel, Easy).commands, run.commands);
        QVERIFY(botRun(duel, Easy, 1).commands != run.commands);
        for (const Command command : botRun(robotsLevel(2, Hard), Hard).commands)
            QVERIFY(std::abs(command.turn) <= 200);
    }

    void levelOneCanBeWonWithoutAShot()
    {
        for (const Difficulty difficulty : allDifficulties) {
            Arena arena(robotsLevel(1, difficulty), difficulty);
            const Distances fromExit(*arena.state.world.maze,
                                     arena.state.world.maze->find(SquareKind::Exit));
            for (int tick = 0;
                 tick < 60 * ticksPerSecond && arena.state.world.outcome == Outcome::Unfinished;
                 ++tick) {
                const std::vector<Square> route = fromExit.routeTo(arena.player().square());
                const Vec2 way =
                    normalised(route[std::max<int>(int(route.size()) - 2, 0)].centre() -
                               arena.player().position);
                const Vec2 forward = arena.player().heading.direction();
                arena.tick({std::int8_t(100 * dot(way, forward)),
                            std::int8_t(100 * dot(way, rightOf(forward)))});
            }
            QCOMPARE(arena.state.world.outcome, Outcome::Won);
            QVERIFY(arena.counts[RobotsEvent::Kind::RobotWarns] > 0);
        }
    }
};

RAYMAZE_TEST(BotTest)

} // namespace raymaze::test

#include "BotTest.moc"
