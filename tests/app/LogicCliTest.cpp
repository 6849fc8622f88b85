#include "core/formats/RulesFile.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"
#include "tests/support/Terminal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace raymaze::test {
namespace {

QJsonObject solutionOf(const QByteArray& board)
{
    return QJsonDocument::fromJson(cli("uncanny solve - --json", board).output).object();
}

} // namespace

class LogicCliTest : public QObject {
    Q_OBJECT

private slots:
    void solveGivesThePathAndTheFigures()
    {
        const QJsonObject jumps = solutionOf(boardFile(slantBoard()));
        QCOMPARE(jumps["path"], (QJsonArray{"A1", "C1", "B2", "B3", "C4"}));
        QVERIFY(jumps["exits"].isNull() && jumps["route"].isNull());
        QCOMPARE(jumps["solutions"], 1);
        const QJsonObject steps = solutionOf(boardFile(fuelBoard()));
        QVERIFY(steps["exits"].isNull() && steps["route"].toString().startsWith("D"));
        QCOMPARE(solutionOf("3804\n2129\n7601\n0452\n").keys(), steps.keys());
    }

    void newMeetsItsWishesOrSaysWhichItMissed()
    {
        const QByteArray rules = rulesFile(definitionOf(LogicRules::Jumping));
        const QJsonObject made = solutionOf(
            cli("uncanny new --size 5 --seed 1 --moves 20-20 --unique --forks 12 --rules -", rules)
                .output);
        QCOMPARE(made["steps"], 20);
        QCOMPARE(made["solutions"], 1);
        QVERIFY(made["forks"].toInt() >= 12);
        const CliResult failed = cli("uncanny new --size 3 --seed 1 --moves 2-3 --forks 4");
        QCOMPARE(failed.status, 1);
        QVERIFY2(failed.messages.contains("in place of at least 4"), failed.messages);
        QVERIFY(cli("uncanny new --size 9 --seed 1").messages.contains("3 to 8"));
    }

    void aWarningLeavesTheStatusAlone()
    {
        RulesDefinition definition = definitionOf(LogicRules::Jumping);
        definition.rules.counters = {{"idle"}};
        definition.rules.bindFormulas();
        const CliResult result = cli("check - --json", rulesFile(definition));
        QCOMPARE(result.status, 0);
        QVERIFY(result.output.contains("counter-never-read") &&
                result.output.contains("counter-never-changes"));
    }

    void aManualOpensWithTheAuthorsTextAndSaysEachThingOnce()
    {
        RulesDefinition definition = definitionOf(LogicRules::Fuel);
        definition.rules.text = "Mind the <tank>.";
        for (const int size : usualBoardSizes)
            definition.rules.codeEntry(size) = codeRuleSpelled("tile(0, 9)");
        const QString manual = cli("uncanny manual --rules - -o -", rulesFile(definition)).output;
        QVERIFY(manual.indexOf("Mind the &lt;tank&gt;.") > 0 &&
                manual.indexOf("Mind the") < manual.indexOf("What to do"));
        for (const char* once : {"The sequence on", "count on from the opposite edge",
                                 "The exits of", "From digits to tiles"})
            QVERIFY2(manual.count(once) == 1, once);
        QVERIFY(manual.contains("shut: fuel would be") && !manual.contains("wrap round"));
    }
};

RAYMAZE_TEST(LogicCliTest)

} // namespace raymaze::test

#include "LogicCliTest.moc"
