#include "app/shell/Launch.h"
#include "core/formats/RulesFile.h"
#include "core/wording/ExitWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
#include "tests/support/Boards.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {

class UncannyCliTest : public QObject {
    Q_OBJECT

private slots:
    void newPipesIntoSolveAndCheck()
    {
        const QByteArray boards =
            cli("uncanny new --size 5 --seed 7 --count 3 --rules Released --ruleseed 9").output;
        QCOMPARE(boards.split('\n').at(2) + '\n',
                 cli("uncanny new --size 5 --seed 9 --rules released --ruleseed 9").output);
        QCOMPARE(cli("check -", boards).output.count("no problems"), 3);
        const CliResult solved = cli("uncanny solve - --json", boards);
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.output.count("\"solvable\":true"), 3);
    }

    void solveGivesEveryFieldAndNullsForAnUnsolvableBoard()
    {
        const QJsonObject solved =
            QJsonDocument::fromJson(cli("uncanny solve - --json", boardLine(sampleBoard())).output)
                .object();
        QCOMPARE(solved["exits"][0][1], "RL");
        QCOMPARE(solved["code"], "1075588099942383768");
        QCOMPARE(solved["sequence"][0], "B2");
        QCOMPARE(solved["steps"], 49);
        QCOMPARE(solved["route"].toString().size(), 49 + 20);

        const CliResult zeros =
            cli("uncanny solve - --json", "0000\n0000\n0000\n0000\nstart: C3\ngoal: D4");
        QCOMPARE(zeros.status, 1);
        const QByteArray withoutGoal = boardLine({.board = sampleBoard().board, .hasGoal = false});
        QCOMPARE(cli("uncanny solve - --json", withoutGoal + boardLine(sampleBoard()))
                     .output.count('\n'),
                 2);
        const QJsonObject unsolved = QJsonDocument::fromJson(zeros.output).object();
        QCOMPARE(unsolved["solvable"], false);
        for (const char* field :
             {"route", "sequence", "steps", "path", "solutions", "forks", "situations", "traps"})
            QVERIFY2(unsolved[field].isNull(), field);
    }

    void aRulesetFileGivesTheBoardsOfItsRules()
    {
        const Scratch scratch;
        const QString file = scratch.write("rules", cli("uncanny rules --ruleseed 42").output);
        QCOMPARE(cli("check", {}, {file}).status, 0);
        QCOMPARE(parseBoard(cli("uncanny new --size 4 --seed 1 --rules", {}, {file}).output)->board,
                 parseBoard(cli("uncanny new --size 4 --seed 1 --ruleseed 42").output)->board);
    }

    void aSearchThatFindsNoBoardSaysSo()
    {
        const CliResult result =
            cli("uncanny new --size 5 --seed 0 --rules -", rulesFile({hopelessRules()}));
        QCOMPARE(result.status, 1);
        QCOMPARE(result.messages,
                 "seed 0: error: no solvable 5x5 board was found under these rules\n");
        QCOMPARE(cli("uncanny new --size 5 --seed 1 --rules -",
                     rulesFile({hopelessRules()}).replace("OP", "OZ"))
                     .status,
                 1);
        QCOMPARE(cli("uncanny manual --rules - -o -", rulesFile({hopelessRules()})).status, 1);
        QCOMPARE(cli("uncanny new --size 9 --seed 1").status, 2);
        QCOMPARE(cli("uncanny").status, 2);
        QVERIFY(cli("uncanny --help").output.contains("uncanny solve"));
    }

    void theManualHasPicturesOnlyOnRequest()
    {
        const QByteArray named = rulesFile({RulesChoice().inForce(), "Owls"});
        const QByteArray plain = cli("uncanny manual --rules - -o -", named).output;
        QVERIFY(plain.contains("Uncanny manual: Owls") && !plain.contains("<img"));
        QCOMPARE(cli("uncanny manual --blur 3 -o -").output.count("<img"), 10);
        QCOMPARE(cli("uncanny manual -o manual.doc").status, 2);
        const QByteArray variant = cli("uncanny rules --rules released --ruleseed 9").output;
        QVERIFY(cli("uncanny manual --rules - -o -", variant).output.contains("Raymaze variant 9"));
        QCOMPARE(cli("uncanny rules --rules -", named).output, named);
        QCOMPARE(cli("uncanny new --size 4 --seed 4294967295 --count 2").status, 2);
    }

    void theApplicationOpensBoards()
    {
        Terminal terminal(boardLine(sampleBoard()));
        const UncannyGame game =
            std::get<UncannyGame>(Launch::parse({"-"}, terminal.console)->request.value());
        QCOMPARE(game.definition, sampleBoard());
        QVERIFY(!game.recordName());
        const auto fresh = Launch::parse({"--mode", "uncanny", "--size", "5"}, terminal.console);
        QCOMPARE(std::get<UncannyGame>(fresh->request.value()).recordName(), "uncanny/draft/5");
    }

    void explanationsUseTheBoardsOwnNumbers()
    {
        const Puzzle puzzle(sampleBoard().board, Ruleset::builtIn(BuiltInRules::Draft));
        const QString total = ExitWords(puzzle, {0, 0}, {}).explanation().plainText();
        QVERIFY2(
            total.contains("All tiles add up to 54. By its last digit, the target is 4 + 1 = 5."),
            qPrintable(total));
        QVERIFY(total.contains("B1 shows 8: off by 3"));
        QVERIFY(ExitWords(puzzle, {3, 0}, {}).explanation().plainText().contains("15 × 16 = 240"));
        QVERIFY(ExitWords(puzzle, {1, 0}, {})
                    .explanation()
                    .plainText()
                    .contains("mod 4 that is 3, 0, 0, 2"));
        QVERIFY(MoveWords::nextMove(puzzle, {{0, 2}}).plainText().startsWith("Next: go right"));
        QVERIFY(MoveWords::outlook(puzzle, {{0, 2}, {{0, 2}}})
                    .plainText()
                    .contains("Only Undo or Reset"));
        QVERIFY(cli("uncanny solve -", boardLine(sampleBoard()))
                    .output.contains("3821*2^48 + 16813*2^32 + 40372*2^16 + 152"));
    }

    void theRulesAreWrittenFromTheRulesetInForce()
    {
        const RulesChoice variant{BuiltInRules::Released, 42};
        QCOMPARE(RulesWords::name(variant), "Released, Raymaze variant 42");
        const QString released = htmlOf(RulesWords::rules(variant.inForce(), 5));
        const QString document = htmlOf(RulesWords::rules(RulesChoice().inForce(), 5));
        for (const char* phrase : {"furthest", "strike", "start's digit", "its opposite"})
            QVERIFY2(released.contains(phrase) && !document.contains(phrase), phrase);
        QVERIFY(released.contains(">0</td><td align='left'>" + variant.inForce().words[0]));
    }
};

RAYMAZE_TEST(UncannyCliTest)

} // namespace raymaze::test

#include "UncannyCliTest.moc"
