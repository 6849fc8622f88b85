#include "core/formats/JsonFields.h"
#include "core/formats/RulesFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/BoardAnalysis.h"
#include "core/uncanny/RuleseedRandom.h"
#include "core/validation/UncannyValidation.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace raymaze::test {
namespace {

QJsonArray vectorsIn(const QString& name)
{
    return QJsonDocument::fromJson(readTextFile(TEST_DATA "/uncanny/" + name)->toUtf8()).array();
}

} // namespace

/// The expected results come from an independent implementation of the rules.
class UncannyVectorsTest : public QObject {
    Q_OBJECT

private slots:
    void boardsGiveTheExpectedExitsCodesAndRoutes()
    {
        QJsonArray vectors = vectorsIn("boards.json");
        for (const QJsonValue vector : vectorsIn("formulas.json"))
            vectors.append(vector);
        QCOMPARE(vectors.size(), 69 + 60);
        for (const QJsonValue vector : vectors) {
            const Loaded<BoardDefinition> definition = parseBoard(jsonText(vector["board"]));
            QVERIFY(definition);
            QVERIFY(validateSetUp(*definition).empty());
            const Puzzle puzzle(definition->board, definition->rules.inForce());
            const QJsonValue expected = vector["expected"];
            for (const Square tile : puzzle.board.tiles())
                QCOMPARE(puzzle.fixedExits().letters(tile),
                         expected["exits"][tile.y][tile.x].toString());
            QCOMPARE(puzzle.code.hasValue ? puzzle.code.text() : QJsonValue(), expected["code"]);

            QJsonArray sequence;
            for (const Square tile : puzzle.code.sequence)
                sequence.append(tileName(tile));
            QCOMPARE(puzzle.code.hasSequence() ? sequence : QJsonValue(), expected["sequence"]);
            const Route route = puzzle.solution();
            QCOMPARE(route.exists(), expected["solvable"].toBool());
            QCOMPARE(route.exists() ? route.steps() : QJsonValue(), expected["steps"]);
        }
    }

    void logicMazesGiveTheExpectedFigures()
    {
        const QJsonArray vectors = vectorsIn("logic.json");
        QCOMPARE(vectors.size(), 48);
        for (const QJsonValue vector : vectors) {
            const Loaded<BoardDefinition> definition = parseBoard(jsonText(vector["board"]));
            QVERIFY(definition && validateSetUp(*definition).empty());
            QCOMPARE(*parseBoard(boardFile(*definition)), *definition);
            const Puzzle puzzle(definition->board, definition->rules.inForce());
            const QJsonValue expected = vector["expected"];
            QCOMPARE(puzzle.code.text(), expected["code"].toString());
            const std::optional<BoardFigures> figures = BoardAnalysis::of(puzzle).figures;
            QCOMPARE(figures ? figures->situations : QJsonValue(), expected["situations"]);
            QCOMPARE(figures ? figures->traps : QJsonValue(), expected["traps"]);
            const std::optional<ShortestSolutions> shortest =
                figures ? figures->shortest : std::nullopt;
            QCOMPARE(shortest ? shortest->steps : QJsonValue(), expected["steps"]);
            QCOMPARE(shortest ? shortest->count : QJsonValue(), expected["solutions"]);
            QCOMPARE(shortest ? shortest->forks : QJsonValue(), expected["forks"]);
        }
    }

    void ruleseedsGiveTheExpectedDrawsAndRules()
    {
        const QJsonArray vectors = vectorsIn("ruleseeds.json");
        QCOMPARE(vectors.size(), 8);
        for (const QJsonValue vector : vectors) {
            const int ruleseed = vector["ruleseed"].toInt();
            RuleseedRandom random(ruleseed);
            for (const QJsonValue draw : vector["firstDraws"].toArray())
                QCOMPARE(random.next(), draw.toInt());
            JsonFields expected(vector["draft"].toObject());
            QCOMPARE((RulesChoice{BuiltInRules::Draft, ruleseed}.inForce()),
                     readRulesetFields(expected));
            QVERIFY(!expected.error());
        }
    }
};

RAYMAZE_TEST(UncannyVectorsTest)

} // namespace raymaze::test

#include "UncannyVectorsTest.moc"
