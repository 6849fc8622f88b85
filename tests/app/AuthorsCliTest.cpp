#include "core/formats/BoardFile.h"
#include "core/formats/RulesFile.h"
#include "tests/support/Boards.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {

namespace {

QList<QJsonValue> objectsIn(const QByteArray& lines)
{
    QList<QJsonValue> objects;
    for (const QByteArray& line : lines.trimmed().split('\n'))
        objects << QJsonDocument::fromJson(line).object();
    return objects;
}

} // namespace

class AuthorsCliTest : public QObject {
    Q_OBJECT

private slots:
    void newKeepsToARangeOfMoves()
    {
        const CliResult boards = cli("uncanny new --size 5 --seed 3 --count 4 --moves 12-14");
        const QList<QJsonValue> answers =
            objectsIn(cli("uncanny solve - --json", boards.output).output);
        QCOMPARE(answers.size(), 4);
        for (const QJsonValue& answer : answers)
            QVERIFY(answer["steps"].toInt() >= 12 && answer["steps"].toInt() <= 14);

        const CliResult none = cli("uncanny new --size 6 --seed 3 --moves 900-950");
        QCOMPARE(none.status, 1);
        QVERIFY(none.output.isEmpty() && none.messages.contains("in place of at least 900"));
        for (const QString range : {"9-3", "a-b", "1-2-3", "-4", "3-"})
            QCOMPARE(cli("uncanny new --size 6 --seed 3 --moves=" + range).status, 2);
    }

    void namesReachTheWorkingButNotTheBoardsOfOldRulesets()
    {
        const Scratch scratch;
        const QString owls = scratch.write(
            "owls", rulesFile({.rules = rulesWithFormulas(), .name = "Owls", .author = "Us"}));
        BoardDefinition board =
            *parseBoard(cli("uncanny new --size 4 --seed 1 --rules", {}, {owls}).output);
        board.name = "First";
        board.author = "Them";
        QVERIFY(cli("uncanny solve -", boardFile(board))
                    .output.contains("Board: First, by Them\nRules: Owls, by Us\n"));
        QVERIFY(cli("uncanny manual -o - --rules", {}, {owls}).output.contains("Rules by Us"));
        QVERIFY(!cli("uncanny new --size 4 --seed 1 --rules :/samples/gentle.ruleseed")
                     .output.contains("name"));
    }

    void rulesServeOnlyForABoardThatNamesNone()
    {
        const QByteArray bare = "3804\n2129\n7601\n0452\nstart: A3\ngoal: C2\n";
        const QString solve = "uncanny solve - --rules released --ruleseed 7";
        QVERIFY(cli(solve, bare).output.contains("Rules: Released, Raymaze variant 7\n"));
        QVERIFY(cli(solve, bare + "ruleseed: 1").output.contains("Rules: Released\n"));
        QVERIFY(cli(solve, bare + "rules: draft").output.contains("Rules: Draft\n"));
        QCOMPARE(cli(solve + " --json", bare).output,
                 cli("uncanny solve - --json", bare + "rules: released\nruleseed: 7").output);
    }

    void aBadLineIsReportedAndTheOthersAreAnswered()
    {
        for (int bad = 0; bad < 3; ++bad) {
            QByteArrayList lines(3, boardLine(sampleBoard()));
            lines[bad] = lines[bad].left(60) + '\n';
            const CliResult solved = cli("uncanny solve - --json", lines.join());
            QCOMPARE(solved.status, 2);
            QVERIFY(solved.messages.contains("line " + QByteArray::number(bad + 1)));
            for (int line = 0; line < 3; ++line)
                QCOMPARE(objectsIn(solved.output).at(line)["solvable"].toBool(), line != bad);
            const CliResult checked = cli("check -", lines.join());
            QCOMPARE(checked.status, 2);
            QCOMPARE(checked.output.count("no problems"), 2);
        }
    }

    void aMistakeInAFormulaGivesStatus1()
    {
        const QByteArray rules = rulesFile({rulesWithFormulas()}).replace("9 - here", "9 -");
        for (const char* command :
             {"check -", "uncanny new --size 4 --seed 1 --rules -", "uncanny survey --rules -"}) {
            const CliResult result = cli(command, rules);
            QCOMPARE(result.status, 1);
            QVERIFY(
                (result.output + result.messages).contains("\"ownTypes.mirror.target\", column 4"));
        }
    }

    void theSurveyGivesALineForEachRuleseedInOrder()
    {
        const CliResult survey = cli("uncanny survey --rules released --ruleseeds 1-3 --json");
        QCOMPARE(survey.status, 0);
        QVERIFY(survey.messages.isEmpty());
        const QList<QJsonValue> lines = objectsIn(survey.output);
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[2]["ruleseed"], 3);
        QCOMPARE(
            lines[2],
            objectsIn(cli("uncanny survey --rules released --ruleseed 3 --json").output).at(0));

        QList<int> steps;
        for (const QJsonValue& answer :
             objectsIn(cli("uncanny solve - --json",
                           cli("uncanny new --size 6 --seed 0 --count 100 --rules released").output)
                           .output))
            steps << answer["steps"].toInt();
        std::ranges::sort(steps);
        QCOMPARE(lines[0]["sizes"]["6"]["moves"]["median"], steps[50]);
        QCOMPARE(cli("uncanny survey --ruleseed 1 --ruleseeds 1-2").status, 2);
    }

    void progressShowsOnlyOnATerminalAndIsClearedAgain()
    {
        Terminal terminal;
        Console watched(terminal.input, terminal.output, terminal.messages, true);
        QCOMPARE(runCli({"uncanny", "survey", "--rules", "released"}, watched), ExitStatus::Fine);
        QCOMPARE(terminal.messages.data(), "\rSurveying: 1 of 1\r\r" + QByteArray(17, ' ') + '\r');
        QCOMPARE(terminal.output.data().count('\n'), 1);
    }
};

RAYMAZE_TEST(AuthorsCliTest)

} // namespace raymaze::test

#include "AuthorsCliTest.moc"
