#include "core/course/Par.h"
#include "core/pack/PackProgress.h"
#include "core/robots/RobotsGame.h"
#include "core/run/Bot.h"
#include "core/run/Run.h"
#include "core/validation/Validation.h"
#include "core/wording/Samples.h"
#include "tests/support/GameWindow.h"
#include "tests/support/Mazes.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace raymaze::test {

class CampaignsTest : public QObject {
    Q_OBJECT

private slots:
    void everyMazeIsSoundAndTheBotFinishesIt()
    {
        for (const Mode mode : allModes) {
            const auto pack = BuiltInPacks::at(BuiltInPacks::campaignOf(mode));
            QCOMPARE(pack->items.size(), 12U);
            for (const PackItem& item : pack->items) {
                const auto maze = std::make_shared<Maze>(std::get<Maze>(*item.content));
                QVERIFY2(validate(*maze).empty(), qPrintable(item.name));
                for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal}) {
                    const Run run =
                        autoplay(RunStart::of(maze, difficulty), 0, 300 * ticksPerSecond);
                    QVERIFY2(playThrough(run).world().outcome == Outcome::Won,
                             qPrintable(item.name));
                }
            }
        }
    }

    void inRobotsGoldNeedsAGoodFightAndTheLastMazeHasABoss()
    {
        const auto pack = BuiltInPacks::at(BuiltInPacks::campaignOf(Mode::Robots));
        QCOMPARE(pack->items.back().maze()->find(ThingKind::Boss).size(), 1U);
        for (const PackItem& item : pack->items) {
            const Par par(Mode::Robots, Par::basisOf(*item.maze()));
            RobotsState state =
                *Simulation(RunStart::of(std::make_shared<Maze>(*item.maze()), Difficulty::Normal))
                     .robots();
            state.world.outcome = Outcome::Won;
            state.world.ticks = 1;
            const auto medal = [&] { return par.medalFor({1, scoreOf(state).total()}); };
            QVERIFY(medal().value_or(Medal::Bronze) == Medal::Bronze);
            for (Robot& robot : state.robots)
                robot.state = Robot::State::Destroyed;
            state.shield = 40;
            state.arsenal = {.shots = 10, .shotsLanded = 4};
            QVERIFY(medal() != Medal::Gold);
            state.shield = 85;
            state.arsenal.shotsLanded = 7;
            QCOMPARE(medal(), Medal::Gold);
        }
    }

    void everyMazeHasThingsToFindAndTheKeyThatItWasReleasedWith()
    {
        QCryptographicHash formerKeys(QCryptographicHash::Sha256);
        for (const Mode mode : allModes) {
            for (const PackItem& item : BuiltInPacks::at(BuiltInPacks::campaignOf(mode))->items) {
                for (const ThingKind kind :
                     {ThingKind::Prop, ThingKind::Treasure, ThingKind::Secret})
                    QVERIFY2(!item.maze()->find(kind).empty(), qPrintable(item.name));
                formerKeys.addData(item.formerKeys.front().toLatin1());
            }
        }
        QCOMPARE(formerKeys.result().toHex().left(16), "50fd87560ed42658");
        // One of them is worked out again, from a maze whose secret is put back to floor.
        const PackItem& first =
            BuiltInPacks::at(BuiltInPacks::campaignOf(Mode::Explore))->items.front();
        Maze released{first.maze()->grid};
        released.grid[*first.maze()->find(ThingKind::Secret).begin()] = SquareKind::Floor;
        QCOMPARE(contentKey(released), first.formerKeys.front());
    }

    void aStrandedPlayerIsToldAndOfferedRestart()
    {
        GameWindow game;
        game.window.screens().open(customCourse(mazeFrom("#######|#ES>..#|#######")));
        game.tap(Qt::Key_Return);
        game.press(Qt::Key_W);
        game.pass(3);
        game.settle();
        QVERIFY(game.label("Stranded"));
        QCOMPARE(QApplication::focusWidget(), game.button("Restart"));
    }

    void theLargeMapStopsTheClock()
    {
        GameWindow game;
        game.window.screens().open(Course{Mode::Explore, Level{2}});
        game.tap(Qt::Key_Return);
        game.pass(0.5);
        game.tap(Qt::Key_N);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Map");
        const int ticks = game.session().game().world().ticks;
        game.pass(0.5);
        QCOMPARE(game.session().game().world().ticks, ticks);
    }

    void continueOpensWhatWasPlayedLast()
    {
        GameWindow game;
        QVERIFY(!game.button("Continue"));
        const Course course{Mode::Explore, Level{4}};
        game.window.screens().open(course);
        game.tap(Qt::Key_Return);
        game.window.screens().show(Menu::Home);
        game.settle();
        game.tap(Qt::Key_Return);
        QVERIFY(*game.session().game().world().maze == *mazeOf(course));
    }

    void theWindowOpensAsItWasClosed()
    {
        GameWindow game;
        game.resize({777, 555});
        QVERIFY(game.window.close());
        QCOMPARE(MainWindow(game.profile).size(), QSize(777, 555));
    }

    void checkPrintsALineOfJson()
    {
        const CliResult result = cli("check - --json", "######\n#.<SE#\n######\n");
        const QJsonDocument line = QJsonDocument::fromJson(result.output);
        QCOMPARE(result.status, 0);
        QCOMPARE(line["kind"].toString(), "maze");
        QCOMPARE(line["steps"].toInt(), 1);
        QCOMPARE(line["canStrand"].toBool(), true);
        QCOMPARE(line["problems"][0]["severity"].toString(), "warning");
        QCOMPARE(line["problems"][0]["code"].toString(), "can-get-stranded");
    }
};

RAYMAZE_TEST(CampaignsTest)

} // namespace raymaze::test

#include "CampaignsTest.moc"
