#include "core/formats/AnyFile.h"
#include "core/formats/BoardFile.h"
#include "core/formats/TextFile.h"
#include "core/wording/AnswerWords.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/ProblemWords.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

QString moduleLog()
{
    return *readTextFile(TEST_DATA "/module-log.txt");
}

} // namespace

class ModuleLogTest : public QObject {
    Q_OBJECT

private slots:
    void aLogGivesItsBoardUnderReleasedAndTheSequenceThatItLists()
    {
        const auto board = std::get<BoardDefinition>(*parseAnyFile(moduleLog()));
        QCOMPARE(board.rules, RulesChoice{BuiltInRules::Released});
        QCOMPARE(tileName(board.board.start) + tileName(board.board.goal), "C4A4");
        const Puzzle puzzle(board.board, board.rules.inForce());
        QCOMPARE(puzzle.code.text(), "1331951952412316168");
        QCOMPARE(CodeWords::tileNames(puzzle.code.sequence),
                 "C4 A2 A2 C4 A3 B3 C4 A3 B3 B2 A1 C4 C1 A2 C4 D4 C4 D4 D2");
        QVERIFY(board.loggedSequence());
        QVERIFY(!AnswerWords::differsFromLog(board));
        QVERIFY(puzzle.solution().exists());
        QCOMPARE(*parseBoard(boardFile(board)), board);
    }

    void otherModulesLinesAreSkippedAndEachModuleHasItsOwnBoard()
    {
        QString mixed = "Initialize engine version: 2017.4\n1234\n";
        for (const QString& line : moduleLog().split(u'\n'))
            mixed += line + "\n \n[Simon Says #1] 1x2x3x4\n12:00:01 " +
                     QString(line).replace("#1", "#2") + u'\n';
        const auto pack = std::get<Pack>(*parseAnyFile(mixed + moduleLog()));
        QCOMPARE(pack.items.size(), 3U);
        for (const PackItem& item : pack.items)
            QCOMPARE(item.board()->board, parseBoard(moduleLog())->board);
        QCOMPARE(pack.items[1].nameInUse(), "Uncanny Maze #2");
    }

    void aSequenceThatDiffersIsShownBesideRaymazesUntilTheBoardChanges()
    {
        BoardDefinition board =
            *parseBoard(moduleLog().replace("append: C4, A2, A2", "append: C4, B1, A2"));
        const QString warning = ProblemWords::warnings(board).value(0);
        QVERIFY2(warning.contains("The log: C4 B1 A2") && warning.contains("Raymaze: C4 A2 A2") &&
                     warning.contains("a quarter"),
                 qPrintable(warning));
        board.board.digits[0] = 0;
        QCOMPARE(ProblemWords::warnings(board), QStringList());
        QVERIFY(!boardFile(board).contains("loggedSequence"));
    }

    void aFaultNamesItsLine()
    {
        const auto fault = [](const char* from, const char* to) {
            return FileErrorWords::describe({},
                                            parseAnyFile(moduleLog().replace(from, to)).error());
        };
        QCOMPARE(fault("9x5 4<6", "9x5 4"),
                 "line 6: a board of 4 rows needs 4 digits in each, but this row has 3");
        QCOMPARE(fault("C4: 1", "C4: 2"),
                 "line 11: the log gives C4 another digit than its layout, which has 1 there");
        QCOMPARE(fault("A4: 8", "F4: 8"), "line 12: found \"F4\", but expected: A1 ... D4");
        QVERIFY(fault("Your goal", "My goal").contains("no line \"Your goal tile is\""));
    }
};

RAYMAZE_TEST(ModuleLogTest)

} // namespace raymaze::test

#include "ModuleLogTest.moc"
