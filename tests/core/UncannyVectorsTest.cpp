#include "core/formats/JsonFields.h"
#include "core/formats/RulesFile.h"
#include "core/formats/TextFile.h"
#include "core/uncanny/RuleseedRandom.h"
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
        const QJsonArray vectors = vectorsIn("boards.json");
        QCOMPARE(vectors.size(), 69);
        for (const QJsonValue vector : vectors) {
            const Loaded<BoardDefinition> definition = parseBoard(jsonText(vector["board"]));
            QVERIFY(definition);
            const Puzzle puzzle(definition->board, definition->rules.inForce());
            const QJsonValue expected = vector["expected"];
            for (const Square tile : puzzle.board.tiles())
                QCOMPARE(puzzle.exits.letters(tile), expected["exits"][tile.y][tile.x].toString());
            QCOMPARE(puzzle.code.text(), expected["code"].toString());

            QJsonArray sequence;
            for (const Square tile : puzzle.code.sequence)
                sequence.append(tileName(tile));
            QCOMPARE(puzzle.code.missingDigit ? QJsonValue() : sequence, expected["sequence"]);
            const Route route = puzzle.solution();
            QCOMPARE(route.exists(), expected["solvable"].toBool());
            QCOMPARE(route.exists() ? route.steps() : QJsonValue(), expected["steps"]);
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
