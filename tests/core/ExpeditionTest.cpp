#include "core/course/SavedGame.h"
#include "core/course/ShareCode.h"
#include "core/expedition/Floors.h"
#include "core/formats/RunFile.h"
#include "core/formats/TextFile.h"
#include "core/run/Bot.h"
#include "core/run/Replay.h"
#include "core/validation/MazeAnalysis.h"
#include "core/wording/ProblemWords.h"
#include "tests/support/Arena.h"
#include "tests/support/Fights.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {
namespace {

Loaded<Run> withLaterFloors(const QJsonArray& floors)
{
    QJsonObject fields =
        QJsonDocument::fromJson(runFile({RunStart::ofExpedition(1, Difficulty::Easy)})).object();
    fields["laterFloors"] = floors;
    return parseRun(QString::fromUtf8(QJsonDocument(fields).toJson()));
}

} // namespace

class ExpeditionTest : public QObject {
    Q_OBJECT

private slots:
    void everyFloorIsSoundAndHasALoopAndSomethingToFind()
    {
        for (Seed seed = 0; seed < 25; ++seed) {
            std::set<SquareKind> kinds;
            std::set<Theme> looks;
            for (int floor = 0; floor < floorsOfAnExpedition; ++floor) {
                const Maze maze = expeditionFloor(seed, Difficulty(seed % 3), floor);
                const MazeAnalysis analysis = MazeAnalysis::of(maze);
                for (const Problem& problem : analysis.problems)
                    QFAIL(qPrintable(ProblemWords::describe(problem)));
                QCOMPARE(maze.find(ThingKind::Boss).size(), floor % 3 == 2 ? 1U : 0U);
                QCOMPARE(maze.find(ThingKind::Secret).size(), 1U);
                kinds.insert(maze.grid.values().begin(), maze.grid.values().end());
                looks.insert(maze.look.value());
            }
            QCOMPARE(looks.size(), 3U);
            using enum SquareKind;
            for (const SquareKind kind :
                 {Robot, Turret, Hunter, Guard, RedDoor, Switch, ShutBarrier})
                QVERIFY(kinds.contains(kind));
        }
    }

    void aSeedKeepsItsFloors()
    {
        const auto floorOf = [](int index) {
            return expeditionFloor(Seed(index / 27), Difficulty(index / 9 % 3), index % 9);
        };
        QCOMPARE(fingerprint(0, 161, floorOf), "ff5373053c141ba6");
    }

    void aRecordedExpeditionReplaysAsItDid()
    {
        const Run run = *readTextFile(TEST_DATA "/formats/3/expedition.rayrun").then(parseRun);
        const Simulation end = playThrough(run);
        const RobotsState& state = *end.robots();
        QCOMPARE(end.world().outcome, Outcome::Won);
        QCOMPARE(end.world().ticks, std::ssize(run.commands));
        QCOMPARE(end.score(), 37766);
        QCOMPARE(state.floorsFinished(), 9);
        QCOMPARE(std::set(state.upgrades.begin(), state.upgrades.end()).size(), 8U);
        QCOMPARE(state.arsenal.carried.size(), 3U);
        // Its code still names these very floors.
        QVERIFY(courseOf(run).series().isExpedition());
    }

    void aFloorEndsInAChoiceAndTheShieldCarriesOver()
    {
        const auto corridor = std::make_shared<const Maze>(mazeFrom("########|#SE#R#R#|########"));
        RobotsState state(World(corridor, WalkTuning::current()),
                          RobotsTuning::ofExpedition(Difficulty::Normal), 5, {corridor});
        state.shield = 40;
        state.robots.front().state = Robot::State::Destroyed;
        const int firstCost = state.costOfAHit();
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            step(state, walkForward);
        QCOMPARE(state.world.outcome, Outcome::Unfinished);
        QCOMPARE(std::set(state.offer.begin(), state.offer.end()).size(), 3U);
        const Upgrade second = state.offer[1];
        step(state, {.upgrade = 2});
        QCOMPARE(state.upgrades, std::vector{second});
        QCOMPARE(state.world.player.square(), (Square{1, 1}));
        QCOMPARE(state.world.ticks, ticksPerSecond + 1);
        QVERIFY(state.shield == 40 + 25 / 2 && state.costOfAHit() > firstCost);
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            step(state, walkForward);
        QCOMPARE(state.world.outcome, Outcome::Won);
        QCOMPARE(state.findings().robots, (Findings::Count{1, 4}));
    }

    void robotsCallEachOtherButOnlyAFewWarnAtOnce()
    {
        using enum SquareKind;
        Arena arena(fightingHall({{{7, 2}, Robot},
                                  {{7, 4}, Robot},
                                  {{7, 6}, Robot},
                                  {{7, 8}, Robot},
                                  {{13, 1}, Robot}}));
        arena.state.tuning = RobotsTuning::ofExpedition(Difficulty::Easy);
        arena.tick();
        QCOMPARE(arena.robot(0).state, Robot::State::Chase);
        for (int tick = 0; tick < 6 * ticksPerSecond; ++tick) {
            arena.tick();
            QVERIFY(std::ranges::count_if(arena.state.robots, &Robot::glowTicks) <= 2);
        }
        QVERIFY(arena.counts[RobotsEvent::Kind::RobotFires] >= 5);
    }

    void aPacifistNeverGetsPastTheFirstBoss()
    {
        for (Seed seed = 0; seed < 4; ++seed) {
            const Run run = autoplay(RunStart::ofExpedition(seed, Difficulty::Easy), seed,
                                     Run::maxTicks, Bot::Temper::Pacifist);
            QVERIFY(playThrough(run).robots()->floorsFinished() < 3);
        }
    }

    void aRunHoldsItsFloorsAndEveryNumber()
    {
        RunStart start = RunStart::ofExpedition(3, Difficulty::Hard);
        QVERIFY(start.hasTodaysTuning());
        start.robots.weapons.back().damage = 2;
        start.robots.upgrades.at(int(Upgrade::Coil)) = {3, 1.5, 77};
        start.robots.bosses.back().hits = 7;
        const Run run{start, {{.dash = true, .weapon = 3}, {.upgrade = 3}}};
        const Run read = *parseRun(QString::fromUtf8(runFile(run)));
        QCOMPARE(read.start.robots, start.robots);
        QCOMPARE(read.commands, run.commands);
        QCOMPARE(*read.start.laterFloors.at(7), *start.laterFloors.at(7));
    }

    void theNumbersForARunThatLacksThemNeverChange()
    {
        Run run{RunStart::of(std::make_shared<Maze>(fightingHall()), Difficulty::Normal)};
        run.start.robots = {};
        const QByteArray tuning =
            QJsonDocument(QJsonDocument::fromJson(runFile(run))["tuning"].toObject()).toJson();
        QCOMPARE(QCryptographicHash::hash(tuning, QCryptographicHash::Sha256).toHex().left(16),
                 "90a34075bd891baa");
    }

    void aRunWithoutItsCodeIsStillACourseOfAllItsFloors()
    {
        const Run run{RunStart::ofExpedition(3, Difficulty::Hard)};
        const RunStart again = startOf(courseOf(run));
        QCOMPARE(again.laterFloors, run.start.laterFloors);
        QVERIFY(again.seed == 3 && again.robots == run.start.robots);
        QVERIFY(saveName(courseOf(run)) !=
                saveName(customCourse(RunStart::of(run.start.maze, Difficulty::Hard))));
    }

    void aFaultOnALaterFloorIsNamed()
    {
        const auto floor = [](const char* mode, const char* row) {
            return QJsonObject{{"mode", mode}, {"rows", QJsonArray{"####", row, "####"}}};
        };
        const QJsonObject sound = floor("robots", "#SE#");
        QCOMPARE(withLaterFloors({sound, floor("explore", "#SE#")}).error().place.field,
                 "laterFloors[1].mode");
        QCOMPARE(withLaterFloors({sound, sound, sound, sound, sound, sound, sound, sound, sound})
                     .error()
                     .cause,
                 FileError::Cause::OutOfRange);
        QCOMPARE(ProblemWords::reasonsAgainstPlaying(
                     withLaterFloors({sound, floor("robots", "#S.#")})->start),
                 QStringList{"error: the maze has no exit (E) (floor 3)"});
    }

    void codesRecordsAndSavedGamesTellExpeditionsApart()
    {
        const Course free = expeditionCourse(4'000'000'000, Difficulty::Hard);
        const Course daily = Course::of(expeditionSeries, Daily{{2027, 1, 2}}, Difficulty::Easy);
        QCOMPARE(shareCode(free).value(), "0223-Q6PA-007");
        QCOMPARE(shareCode(daily).value(), "0302-B3Q0-H");
        QCOMPARE(recordName(free), "robots/expedition/hard/free/9");
        QCOMPARE(recordName(daily), "robots/expedition/easy/daily/2027-01-02");
        for (const Course& course : {free, daily}) {
            QCOMPARE(saveName(std::get<Course>(*parseShareCode(*shareCode(course)))),
                     saveName(course));
            QCOMPARE(recordName(courseOfRecord(*recordName(course)).value()), recordName(course));
        }
        QVERIFY(!courseOfRecord("robots/expedition/hard/level/1"));
        QVERIFY(saveName(free).startsWith(startOfExpeditionSaveNames(Difficulty::Hard)));
        QVERIFY(!saveName(daily).startsWith(startOfExpeditionSaveNames(Difficulty::Easy)));
    }
};

RAYMAZE_TEST(ExpeditionTest)

} // namespace raymaze::test

#include "ExpeditionTest.moc"
