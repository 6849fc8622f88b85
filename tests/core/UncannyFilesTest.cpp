#include "core/formats/AnyFile.h"
#include "core/formats/RulesFile.h"
#include "core/formats/SavedGameFile.h"
#include "core/validation/UncannyValidation.h"
#include "tests/support/Boards.h"
#include "tests/support/Faults.h"
#include "tests/support/Suite.h"

namespace raymaze::test {

class UncannyFilesTest : public QObject {
    Q_OBJECT
    using enum FileError::Cause;
    using Kind = UncannyProblem::Kind;

private slots:
    void everyKindRoundTrips()
    {
        const RulesDefinition rules{RulesChoice{BuiltInRules::Released, 42}.inForce(),
                                    "<b>&\"",
                                    {{BuiltInRules::Released, 42}}};
        QCOMPARE(*parseRules(rulesFile(rules)), rules);

        BoardDefinition board = sampleBoard();
        board.rules = {rules.rules, 7};
        QCOMPARE(boardLine(board).count('\n'), 1);
        QCOMPARE(*parseEachBoard(boardLine(board) + "\n" + boardLine(sampleBoard())).at(0), board);

        UncannyGame game{sampleBoard()};
        game.progress = {
            .position = {1, 1}, .appended = {{1, 1}, {3, 0}}, .strikes = 2, .failedAttempts = 5};
        game.isFresh = game.isAssisted = true;
        game.ticks = 999;
        game.notes = "a\n\"b\"";
        QCOMPARE(*parseUncannyGame(uncannyGameFile(game)), game);
    }

    void readsBoardsAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("spaces and a title")
            << "My 4x4 board|3 8 0 4 ||2 1 2 9|7 6 0 1|0 4 5 2|Start: a3|GOAL = c2";
        QTest::newRow("settings first")
            << "rules: Draft|ruleseed: 1|start A3|goal C2|3804|2129|7601|0452";
        QTest::newRow("title like a setting")
            << "Goal practice|3804|2129|7601|0452|start: A3|goal: C2";
        for (const QString title :
             {"4x4", "#1", "Start 1", "Goal 2 puzzle", "[My board]", "7", "25 12 2026"})
            QTest::newRow(qPrintable(title)) << title + "|3804|2129|7601|0452|start: A3|goal: C2";
        QTest::newRow("tabs")
            << "3\t8\t0\t4|2\t1\t2\t9|7\t6\t0\t1|0\t4\t5\t2|\t\t\t|start:\tA3\t\t|goal\tC2";
        QTest::newRow("spreadsheet") << "Title,,,|\"3\",\"8\",\"0\",\"4\"|2;1;2;9|7,6,0,1,|0,4,5,2|"
                                        "\"start\",\"A3\",,|\"goal: C2\",,,";
        QTest::newRow("JSON") << QString("{'Format': 'raymaze-board', 'version': '1', 'ruleseed': "
                                         "'1',|'note': 1, 'start': 'a3', 'goal': 'c2', "
                                         "'tiles': ['3 8 0 4', '2129', '7601', '0452']}")
                                     .replace(u'\x27', u'\x22');
    }

    void readsBoardsAsPeopleTypeThem()
    {
        QFETCH(QString, text);
        const Loaded<AnyFile> file = parseAnyFile(text.replace(u'|', u'\n'));
        QVERIFY(file);
        QCOMPARE(std::get<BoardDefinition>(*file), sampleBoard());
    }

    void namesPlaceAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<FileError::Cause>("cause");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* name, const QString& text, FileError::Cause cause,
                            const char* place) { QTest::newRow(name) << text << cause << place; };
        const QString rows = "3804|2129|7601|0452|";
        const QString line = boardLine(sampleBoard());
        const QString rules = rulesFile({Ruleset::builtIn(BuiltInRules::Draft)});
        row("letter for a digit", "38O4|2129|7601|0452", NotADigit, " 1 0 3");
        row("lost zero", "Title|3804|2129|7601|452", BoardNotSquare, " 5 0 0");
        row("two rows", "38|21", NotABoardSize, " 0 0 0");
        row("start off the board", rows + "start: E1", UnknownValue, "start 5 0 0");
        row("mistyped setting", rows + "strat: A1", UnknownValue, " 5 0 0");
        row("two goals", rows + "goal: A1|goal: A2", RepeatedField, "goal 6 0 0");
        row("ruleseed too large", rows + "ruleseed: 2147483648", OutOfRange, "ruleseed 5 0 0");
        row("unknown rules", rows + "rules: final", UnknownValue, "rules 5 0 0");

        for (const QString slip : {"rule", "ruleset", "rulse"})
            row(qPrintable(slip), QString(line).replace("\"rules\"", u'"' + slip + u'"'),
                MisspeltField, qPrintable(slip + " 0 0 0"));
        row("a comment above JSON", "// mine|" + line, BadJson, " 1 0 1");
        row("unknown format", QString(line).replace("-board", "-bored"), UnknownValue,
            "format 0 0 0");
        row("unknown type in version 1",
            QString(rules)
                .replace(R"("version": 3)", R"("version": 1)")
                .replace("border\",", "boarder\","),
            UnknownValue, "types 0 7 0");
        row("nine words", QString(rules).replace("\"SUPRGMNG\",", ""), WrongCount, "words 0 0 0");
        row("odd flag", QString(rules).replace("false", "\"maybe\""), UnknownValue,
            "borderTurnsBack 0 0 0");
    }

    void namesPlaceAndCause()
    {
        QFETCH(QString, text);
        const Loaded<AnyFile> file = parseAnyFile(text.replace(u'|', u'\n'));
        QVERIFY(!file);
        compareFault(file.error());
    }

    void aBadWordLoadsAndIsAProblem()
    {
        const QString rules = rulesFile({Ruleset::builtIn(BuiltInRules::Draft)});
        const auto problemsWith = [&](const char* word) {
            return validateFields(parseRules(QString(rules).replace("INCREDBL", word))->rules);
        };
        QVERIFY(problemsWith("abba").empty());
        QCOMPARE(problemsWith("MAZE").at(0).kind, Kind::WordLetter);
        QCOMPARE(problemsWith("ODD").at(0).kind, Kind::WordLength);
        QCOMPARE(problemsWith("").at(0).kind, Kind::WordLength);
        QCOMPARE(problemsWith("ABABABABABABABABAB").at(0).kind, Kind::WordLength);
        QCOMPARE(problemsWith("ABCC").at(0).kind, Kind::WordDoubledPair);
        QCOMPARE(problemsWith("ABCC").at(0).digit, 3);
    }

    void boardsHaveProblemsToo()
    {
        const auto firstKind = [](const char* lines) {
            return validate(boardFrom(lines)).at(0).kind;
        };
        QVERIFY(validate(sampleBoard()).empty());
        QCOMPARE(firstKind("3804|2129|7601|0452|goal: A1"), Kind::NoStart);
        QCOMPARE(firstKind("3804|2129|7601|0452|start: A1"), Kind::NoGoal);
        QCOMPARE(firstKind("3804|2129|7601|0452|start: A1|goal: A1"), Kind::StartIsGoal);
        QCOMPARE(firstKind("0000|0000|0000|0000|start: C3|goal: D4"), Kind::MissingDigit);
        QCOMPARE(firstKind("26056|50301|07918|64294|36730|start: B1|goal: D2"), Kind::BlockedLeg);
    }
};

RAYMAZE_TEST(UncannyFilesTest)

} // namespace raymaze::test

#include "UncannyFilesTest.moc"
