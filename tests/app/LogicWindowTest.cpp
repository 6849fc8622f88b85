#include "app/widgets/Readout.h"
#include "app/widgets/RowList.h"
#include "core/base/Background.h"
#include "core/wording/Samples.h"
#include "tests/support/BoardWindow.h"
#include "tests/support/SavedGames.h"
#include "tests/support/Suite.h"

#include <QThreadPool>

namespace raymaze::test {
namespace {

void clickTile(const GameWindow& game, Square tile)
{
    QWidget* map = game.named("Board map");
    const int index = game.board().puzzle().board.indexOf(tile);
    QTest::mouseClick(map, Qt::LeftButton, {},
                      map->findChildren<QLabel*>().at(index)->geometry().center());
}

QString counterShown(const GameWindow& game, const QString& name)
{
    return qobject_cast<Readout*>(game.named(name))->value();
}

} // namespace

class LogicWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aJumpIsMadeByCursorOrClickAndTheCounterFollows()
    {
        BoardWindow game;
        game.start({slantBoard()});
        QVERIFY(!game.button("Walk view"));
        for (const Qt::Key key : {Qt::Key_V, Qt::Key_Right, Qt::Key_Right})
            game.tap(key);
        QCOMPARE(game.board().progress().position, Square{});
        QVERIFY(game.button("Go"));
        game.tap(Qt::Key_Return);
        QCOMPARE(game.board().progress().position, (Square{2, 0}));
        QCOMPARE(counterShown(game, "slant"), "1");
        clickTile(game, {2, 1});
        QVERIFY(game.label("The rule “jump” does not let you go down."));
        clickTile(game, {1, 1});
        game.tap(Qt::Key_Z);
        QCOMPARE(counterShown(game, "slant"), "1");

        game.window.screens().show(Menu::Home);
        QCOMPARE(latestBoard(Profile(game.storedFolders())).value().progress.counters, Counters{1});
        game.start({slantBoard()});
        QCOMPARE(counterShown(game, "slant"), "1");
        game.solveBoardByKeys();
        QVERIFY(game.label("Your route: 4 moves") && game.label("The shortest: 4 moves"));
        QCOMPARE(game.named("Your route")->accessibleDescription(), "A1 C1 B2 B3 C4");
    }

    void aStrayAppendSpoilsNoBoardWithoutACode()
    {
        BoardWindow game;
        game.start({slantBoard()});
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_Space})
            game.tap(key);
        QCOMPARE(game.board().progress().position, (Square{2, 0}));
        QVERIFY(game.board().progress().appended.empty());
        QVERIFY(game.label("There is nothing to append before the goal."));
    }

    void oneEnterTooManyDoesNotMakeAJumpingBoardAssisted()
    {
        BoardDefinition board = slantBoard();
        Ruleset rules = board.rules.inForce();
        rules.finish = Formula("slant = 1", FormulaUse::Finish);
        rules.bindFormulas();
        board.rules.base = rules;
        BoardWindow game;
        game.start({.definition = board,
                    .progress = {.position = board.board.goal, .counters = Counters{0}}});
        game.tap(Qt::Key_Space);
        QVERIFY(game.button("Show my mistake"));
        game.tap(Qt::Key_Return);
        QVERIFY(!game.board().game().isAssisted);
    }

    void thePencilMarksAJumpAndTheCoachNamesACounter()
    {
        BoardWindow game;
        game.start({slantBoard()});
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_M, Qt::Key_Down, Qt::Key_Down, Qt::Key_M})
            game.tap(key);
        QCOMPARE(game.board().game().pencil.exits, (ExitMarks{{{{0, 0}, {0, 2}}, ExitMark::Open}}));

        game.start({fuelBoard()});
        game.tap(Qt::Key_C);
        game.button("Stuck?")->click();
        game.tap(Qt::Key_Right);
        QVERIFY(game.textNamed("The coach's answer").contains("shut: fuel would be -3"));
    }

    void theSumsCountAsAssistedAndAreKeptWithTheirBoardOnly()
    {
        BoardWindow game;
        game.start(generatedGame(6, 1, {}).value());
        game.tap(Qt::Key_H);
        QVERIFY(game.board().game().isAssisted);
        const WorkedSums& sums = game.board().sums().value();
        const Puzzle& puzzle = game.board().puzzle();
        QCOMPARE(QString(sums.labels.at(puzzle.code.sequence.front())), puzzle.code.text().left(1));
        for (const auto& [tile, target] : sums.targets) {
            QVERIFY(puzzle.board.at(tile) < 6);
            QVERIFY(puzzle.board.at(tile) > 1 || target == puzzle.board.at(puzzle.board.goal));
        }
        game.start({sampleBoard()});
        QVERIFY(!game.board().sums() && !game.board().game().isAssisted);
        game.start(generatedGame(6, 1, {}).value());
        QVERIFY(game.board().sums());
    }

    void aLessonShowsItsCodeAStepAtATime()
    {
        BoardWindow game;
        game.window.screens().open(
            PackRequest{.pack = BuiltInPacks::at(BuiltInPacks::lessons), .firstItem = 9});
        game.settle();
        game.tap(Qt::Key_Return);
        QCOMPARE(game.board().highlight().labels.size(), 3U);
        for (int step = 0; step < 3; ++step)
            game.tap(Qt::Key_Return);
        QVERIFY(game.textNamed("The author's text").startsWith("The pair TR"));
        QCOMPARE(game.board().highlight().areas.size(), 2U);
        QVERIFY(!game.board().game().isAssisted);
    }

    void aCourseSetsItsRecordAndLeadsToTheNextBoard()
    {
        BoardWindow game;
        game.window.screens().showGame(Game::Uncanny);
        game.button("Logic mazes")->click();
        qobject_cast<RowList*>(game.named("Rule"))->setCurrentRow(int(LogicRules::Fuel));
        game.button("Easy")->click();
        game.tap(Qt::Key_Return);
        game.solveBoardByKeys();
        QVERIFY(game.profile.records.best("uncanny/logic/fuel/easy"));
        game.button("New board")->click();
        QCOMPARE(game.board().game().logic, (LogicCourse{LogicRules::Fuel, LogicGrade::Easy}));
    }

    void theDailyLogicMazeHasAFirstTryOfItsOwn()
    {
        BoardWindow game;
        const Daily day{{2027, 1, 1}};
        game.start(dailyGame(day, true, DailyGame::LogicMaze));
        game.solveBoardByKeys();
        const Profile stored(game.storedFolders());
        QVERIFY(stored.progress.value().hasBegun(DailyGame::LogicMaze, day.date));
        QVERIFY(!stored.progress.value().hasBegun(DailyGame::Board, day.date));
        for (const DailyGame each : allDailyGames)
            QCOMPARE(hasFinishedDaily(stored.records.all(), each, day),
                     each == DailyGame::LogicMaze);
    }

    void aLengthThatTheRulesCannotGiveIsNotOffered()
    {
        // Every step goes right or down, so a 4x4 board has six moves at most.
        Ruleset rules = definitionOf(LogicRules::Jumping).rules;
        rules.ownTypes.front() = {"jump", {"dx + dy > 0 and next >= here", FormulaUse::Opens}};
        BoardWindow game;
        game.window.screens().open(RulesChoice{rules});
        QTRY_VERIFY_WITH_TIMEOUT(!game.button("4×4")->isEnabled(), 240'000);
        QVERIFY(game.label("These rules give no board of this size and length."));
        QVERIFY(game.button("6×6")->isEnabled());
    }
};

RAYMAZE_TEST(LogicWindowTest)

} // namespace raymaze::test

#include "LogicWindowTest.moc"
