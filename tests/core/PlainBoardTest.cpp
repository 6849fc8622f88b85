#include "core/formats/AnyFile.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

namespace raymaze::test {
namespace {

Loaded<AnyFile> parseLines(QString lines)
{
    return parseAnyFile(lines.replace(u'|', u'\n') + "\nstart: A3\ngoal: C2");
}

} // namespace

/// Boards in plain text, with what people and spreadsheets write around them.
class PlainBoardTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldIsUnderstoodWhereverItStands_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line : {"rule: released", "Ruleset = Released", "rule,released,,",
                                 "rule released", "\"Rule set\";\"released\""})
            QTest::newRow(line) << line;
    }

    void aFieldIsUnderstoodWhereverItStands()
    {
        QFETCH(QString, line);
        for (const char* layout : {"%1|3804|2129|7601|0452", "Title|%1|3804|2129|7601|0452",
                                   "3804|2129|%1|7601|0452", "3804|2129|7601|0452|%1"}) {
            const auto file = parseLines(QString(layout).arg(line));
            QVERIFY2(file, layout);
            QVERIFY(std::get<BoardDefinition>(*file).rules == RulesChoice{BuiltInRules::Released});
        }
    }

    void anUnknownFieldIsNeverTakenForATitle_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"rulez: released", "seed=7", "Regeln,released", "the rules: released", "end tile: C2",
              "finish;C2", "strat A3", "rule seeds: 7"})
            QTest::newRow(line) << line;
    }

    void anUnknownFieldIsNeverTakenForATitle()
    {
        QFETCH(QString, line);
        const auto file = parseLines("A title|" + line + "|3804|2129|7601|0452");
        QVERIFY(!file);
        QCOMPARE(file.error().cause, FileError::Cause::UnknownValue);
        QCOMPARE(file.error().place.line, 2);
    }

    void titlesAndHeadersAreNoPartOfTheBoard_data()
    {
        QTest::addColumn<QString>("lines");
        for (const char* lines :
             {"Board 3: the hard one|3804|2129|7601|0452",
              "Sunday puzzle: hard|3804|2129|7601|0452", "Title: Sunday|3804|2129|7601|0452",
              "sep=;|3;8;0;4|2;1;2;9|7;6;0;1|0;4;5;2",
              "3.0,8.00E+00,0.0,4|２,１,２,９|7,6,0,1|0,4,5,2",
              "The start of it all|3804|2129|7601|0452",
              ",A,B,C,D|1,3,8,0,4|2,2,1,2,9|3,7,6,0,1|4,0,4,5,2",
              ",1,2,3,4|1,3,8,0,4|2,2,1,2,9|3,7,6,0,1|4,0,4,5,2",
              ",0,1,2,3|0,3,8,0,4|1,2,1,2,9|2,7,6,0,1|3,0,4,5,2",
              "row;1;2;3;4|a;3;8;0;4|b;2;1;2;9|c;7;6;0;1|d;0;4;5;2",
              "Mine|  A B C D|1 3 8 0 4|2 2 1 2 9|3 7 6 0 1|4 0 4 5 2",
              "1\t3\t8\t0\t4|2\t2\t1\t2\t9|3\t7\t6\t0\t1|4\t0\t4\t5\t2",
              "\"A\",3,8,0,4|\"B\",2,1,2,9|\"C\",7,6,0,1|\"D\",0,4,5,2",
              "1,2,3,4|3,8,0,4|2,1,2,9|7,6,0,1|0,4,5,2"})
            QTest::newRow(lines) << lines;
    }

    void titlesAndHeadersAreNoPartOfTheBoard()
    {
        QFETCH(QString, lines);
        const auto file = parseLines(lines);
        QVERIFY(file);
        BoardDefinition expected = sampleBoard();
        if (lines.startsWith("Title:"))
            expected.name = "Sunday";
        QVERIFY(std::get<BoardDefinition>(*file) == expected);
    }

    void aBadCellInTheFirstRowIsNamed()
    {
        const auto file = parseLines("3,#N/A,0,4|2,1,2,9|7,6,0,1|0,4,5,2");
        QCOMPARE(file.error().cause, FileError::Cause::NotADigit);
        QCOMPARE(file.error().place.column, 3);
    }

    void numbersThatCouldBeHeadersOrTilesAreRefused()
    {
        const auto file = parseLines("0,1,2,3,4|1,3,8,0,4|2,2,1,2,9|3,7,6,0,1|4,0,4,5,2");
        QVERIFY(!file);
        QCOMPARE(file.error().place.line, 1);
        // No spreadsheet writes a row without separators.
        QCOMPARE(boardFrom("01234|13804|22129|37601|40452").board.size, 5);
        QCOMPARE(boardFrom("0,1,2,3,4|9,3,8,0,4|2,2,1,2,9|3,7,6,0,1|4,0,4,5,2").board.size, 5);
    }
};

RAYMAZE_TEST(PlainBoardTest)

} // namespace raymaze::test

#include "PlainBoardTest.moc"
