#include "core/course/Par.h"
#include "core/course/PlayerProgress.h"
#include "core/course/ShareCode.h"
#include "core/formats/BoardRows.h"
#include "core/formats/MazeFile.h"
#include "core/formats/RunFile.h"
#include "core/formats/SavedGameFile.h"
#include "core/maze/Solver.h"
#include "core/run/Bot.h"
#include "core/run/Replay.h"
#include "core/run/Stretches.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/world/Hint.h"
#include "tests/support/DailyRecords.h"
#include "tests/support/Mazes.h"
#include "tests/support/RestlessPlay.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

namespace raymaze::test {
namespace {

Run botRunOf(const Course& course)
{
    Run run = autoplay(RunStart::of(mazeOf(course), course.difficulty), 1);
    run.code = shareCode(course).value();
    return run;
}

} // namespace

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void seekingGivesWhatPlayingGives()
    {
        const Replay replay(botRunOf({Mode::Robots, Level{5}}));
        QVERIFY(replay.ticks() > 20 * ticksPerSecond);
        Simulation played(replay.run().start);
        for (int tick = 0; tick < replay.ticks(); played.advance(replay.run().commands[tick++])) {
            if (tick % 300 == 0 || tick % 599 == 0)
                QVERIFY(replay.at(tick) == played);
        }
        QVERIFY(replay.at(replay.ticks() + 5) == played);
        QCOMPARE(replay.result(), (Record{played.world().ticks, played.score()}));
    }

    void anEditedRunShowsWhatItAchieves()
    {
        Run run = botRunOf({Mode::Explore, Level{3}});
        const int ticks = int(run.commands.size());
        run.commands.resize(ticks + 500);
        QCOMPARE(Replay(run).ticks(), ticks);
        run.commands.resize(ticks - 1);
        QCOMPARE(Replay(run).end().world().outcome, Outcome::Unfinished);
        run.commands.clear();
        QCOMPARE(Replay(run).at(9).world().ticks, 0);

        QVERIFY(parseRun(QString::fromUtf8(runFile(run)))->start.hasTodaysTuning());
        run.start.walking.speed = 9;
        QVERIFY(!run.start.hasTodaysTuning());
        QCOMPARE(recordName(courseOf(*parseRun(QString::fromUtf8(runFile(run))))),
                 "explore/level/3");
        run.code = shareCode(Course{Mode::Explore, Level{22}}).value();
        QVERIFY(std::holds_alternative<CustomMaze>(courseOf(run).source));
    }

    void tenMinutesOfRestlessPlayTakeUnder200Kilobytes()
    {
        const Run run{RunStart::of(mazeOf({Mode::Explore, Level{22}}), Difficulty::Normal),
                      restlessPlay(600)};
        QVERIFY2(runFile(run).size() < 200'000, QByteArray::number(runFile(run).size()));
    }

    void splitsCompareTheTimesAtEachDoor()
    {
        const auto rival = std::make_shared<Replay>(botRunOf({Mode::Explore, Level{7}}));
        Run late = rival->run();
        late.commands.insert(late.commands.begin(), 2 * ticksPerSecond, Command());
        for (const auto& [player, ghost, split] :
             {std::tuple(late, rival, 200), {rival->run(), std::make_shared<Replay>(late), -200}}) {
            Race race(ghost);
            Simulation game(player.start);
            for (const Command command : player.commands) {
                game.advance(command);
                race.follow(game.world());
                if (game.world().ticks == 1000)
                    QVERIFY(length(race.ghostAt(1).value() -
                                   ghost->at(1000).world().player.position) < 1e-9);
            }
            QCOMPARE(race.splits(), std::vector<std::int64_t>(3, split));
            QCOMPARE(race.ghostAt(1).has_value(), split < 0);
        }
    }

    void parCountsTheKeyDetour()
    {
        const Par par(Mode::Explore, routeStepsOf(mazeFrom(
                                         "#################|#a.......S.A...E#|#################")));
        QCOMPARE(par.needed(Medal::Gold).ticks, 9 * ticksPerSecond);
        QCOMPARE(par.medalFor({9 * ticksPerSecond + 1}), Medal::Gold);
        QCOMPARE(par.medalFor({9 * ticksPerSecond + 2}), Medal::Silver);
        QCOMPARE(par.medalFor({23 * ticksPerSecond}), Medal::Bronze);
        QCOMPARE(par.medalFor({24 * ticksPerSecond}), std::nullopt);
    }

    void aHaltShowsAsTheStretchWhereTimeWasLost()
    {
        const Run rival = botRunOf({Mode::Explore, Level{5}});
        Run run = rival;
        run.commands.insert(run.commands.begin(), 3 * ticksPerSecond, Command());
        const std::vector<Stretch> stretches = tellingStretches(run, rival);
        QCOMPARE(stretches.size(), 1U);
        QCOMPARE(stretches[0].fromTick, 0);
        QCOMPARE(stretches[0].ticksLost, 3 * ticksPerSecond);
        QCOMPARE(tellingStretches(rival, run)[0].ticksLost, -3 * ticksPerSecond);
    }

    void aStreakLastsUntilADayHasPassedUnplayed()
    {
        const Records records = dailyRecords(5);
        QCOMPARE(dailyStreak(records, {QDate(2026, 1, 5)}), 5);
        QCOMPARE(dailyStreak(records, {QDate(2026, 1, 6)}), 5);
        QCOMPARE(dailyStreak(records, {QDate(2026, 1, 7)}), 0);
    }

    void theBotWinsGoldOnEveryLevel()
    {
        for (int level = 1; level <= 22; ++level) {
            const Run run = botRunOf({Mode::Explore, Level{level}});
            QCOMPARE(Par(Mode::Explore, routeStepsOf(*run.start.maze))
                         .medalFor({int(run.commands.size())}),
                     Medal::Gold);
        }
    }

    void aHintLeadsToTheKeyAndThenToTheExit()
    {
        const Maze maze =
            mazeFrom("####################|#a.S.A............E#|####################");
        const auto hintFrom = [&maze](Square square, KeyRing keys = {}) {
            World world = worldOf(maze);
            world.player.position = square.centre();
            world.keys = keys;
            return hintFor(world);
        };
        QCOMPARE(hintFrom({3, 1}), (std::vector<Square>{{3, 1}, {2, 1}, {1, 1}}));
        QCOMPARE(hintFrom({4, 1}).back(), (Square{1, 1}));
        const KeyRing red = KeyRing().with(KeyColour::Red);
        QCOMPARE(hintFrom({3, 1}, red).back(), (Square{13, 1}));
        QCOMPARE(hintFrom({16, 1}, red).back(), (Square{18, 1}));
    }

    void everyDayHasItsOwnMazesAndBoardWhichNeverChange()
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        QSet<QByteArray> mazes;
        for (int day = 0; day < 200; ++day) {
            const Daily daily{QDate(2026, 12, 1).addDays(day)};
            for (const Mode mode : {Mode::Explore, Mode::Robots}) {
                const Course course{mode, daily};
                const QByteArray rows = rowsFromGrid(mazeOf(course)->grid).join(u'|').toUtf8();
                mazes << rows;
                hash.addData(rows);
                QCOMPARE(shareCode(courseOfRecord(*recordName(course, true)).value()),
                         shareCode(course));
            }
            UncannyGame game = generatedGame(daily.boardSize(), daily.seed(), {}).value();
            game.daily = daily;
            QVERIFY(*parseUncannyGame(QString::fromUtf8(uncannyGameFile(game))) == game);
            hash.addData(rowsFromBoard(game.definition.board).join(u'|').toUtf8());
        }
        QCOMPARE(mazes.size(), 400);
        QCOMPARE(hash.result().toHex().left(16), "0ab7df5eccdb63c0");
    }
};

RAYMAZE_TEST(RaceTest)

} // namespace raymaze::test

#include "RaceTest.moc"
