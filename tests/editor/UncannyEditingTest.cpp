#include "core/formats/BoardRows.h"
#include "core/formats/RulesFile.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/BoardSearch.h"
#include "editor/board/BoardDocument.h"
#include "editor/rules/RulesDocument.h"
#include "render/print/Manual.h"
#include "tests/support/Boards.h"
#include "tests/support/Pictures.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>
#include <QSignalSpy>

namespace raymaze::test {
namespace {

void setWord(RulesDocument& document, int digit, const QString& word)
{
    Ruleset rules = document.value().rules;
    rules.words[digit] = word;
    document.changeRules(rules);
}

} // namespace

class UncannyEditingTest : public QObject {
    Q_OBJECT
    using enum BuiltInRules;

private slots:
    void randomEditsUndoAndRoundTripExactly()
    {
        Random random(RandomStream::Decoration, 1);
        RulesDocument rules(RulesDocument::blank());
        BoardDocument board(sampleBoard());
        for (int edit = 0; edit < 150; ++edit) {
            Ruleset changed = rules.value().rules;
            changed.types[random.below(10)] = MoveType(random.below(7));
            changed.orders[random.below(10)] = Order(random.below(16));
            changed.words[random.below(10)].append(QChar(u'A' + random.below(26)));
            rules.changeRules(changed);
            rules.changeBase({BuiltInRules(random.below(2)), random.below(4)});
            QCOMPARE(*parseRules(rules.bytes()), rules.value().definition());

            board.resize(4 + random.below(3));
            board.edit({}, [&](BoardDefinition& document) {
                const Square tile = document.board.tileAt(random.below(document.board.tileCount()));
                document.board.digits[document.board.indexOf(tile)] =
                    std::uint8_t(random.below(10));
                document.pinned ^= document.board.setOf(tile);
            });
            QCOMPARE(*parseBoard(board.bytes()), board.value());
        }
        rules.undoStack().setIndex(0);
        board.undoStack().setIndex(0);
        QCOMPARE(rules.value().definition(), RulesDocument::blank());
        QCOMPARE(board.value(), sampleBoard());
    }

    void anAuthorsFieldsSurviveNewBasesAndReopening()
    {
        RulesDocument document(RulesDocument::blank());
        Ruleset rules = document.value().rules;
        rules.mistakes = Mistakes::Strikes;
        rules.words[3] = "OWLS";
        document.changeRules(rules);
        RulesDocument reopened(*parseRules(document.bytes()));

        // Released has strikes too, which must not make the author's choice forgotten.
        reopened.changeBase({Released, 1});
        reopened.changeBase({Draft, 42});
        Ruleset expected = RulesChoice{Draft, 42}.inForce();
        expected.mistakes = Mistakes::Strikes;
        expected.words[3] = "OWLS";
        QCOMPARE(reopened.value().rules, expected);
    }

    void aBadWordIsAProblemWithAPlaceAndAFix()
    {
        for (const auto& [word, hint] :
             {std::pair("MAZE", "\"Z\""), {"ODD", "pairs"}, {"ABCC", "CC"}}) {
            RulesDocument document(RulesDocument::blank());
            setWord(document, 6, word);
            const ProblemEntry entry = document.problems().at(0);
            QVERIFY(entry.text().contains(hint));
            QCOMPARE(entry.place->y, 6);
            entry.fix();
            QCOMPARE(document.value().rules, RulesDocument::blank().rules);
        }
    }

    void statsFollowTheLastChange()
    {
        RulesDocument document(RulesDocument::blank());
        QTRY_VERIFY_WITH_TIMEOUT(document.isMeasuredAsItIs(), 240'000);
        const RulesetStats stats = document.measured()->stats[2];
        QCOMPARE(stats.routeLengths.size(), 100U);
        double shares = 0;
        for (const TileType& type : document.value().rules.typesInUse())
            shares += stats.crossingShare(type);
        QCOMPARE(shares, 1.0);
        QCOMPARE(stats.crossingShare(MoveType::Center), 0.0);
        QVERIFY(stats.trapShare > 0.05 && stats.trapShare < 0.8);

        document.changeBase({Released, 1});
        document.changeRules(hopelessRules());
        QTRY_VERIFY_WITH_TIMEOUT(document.isMeasuredAsItIs(), 240'000);
        QVERIFY(std::ranges::any_of(document.problems(), [](const ProblemEntry& entry) {
            return entry.text().contains("5x5");
        }));
    }

    void makeSolvableKeepsPinsAndIsOneStep()
    {
        BoardDocument document(BoardDocument::blank());
        QVERIFY(
            !document.pasteText("2\t6\t0\t5\t6\r\n5\t0\t3\t0\t1\r\n0\t7\t9\t1\t8\r\n6\t4\t2\t9\t4"
                                "\r\n3\t6\t7\t3\t0\r\n"));
        document.edit({}, [](BoardDefinition& board) { board.pinned = 0b11111; });
        const BoardDefinition before = document.value();
        QVERIFY(document.problems().at(0).text().contains("no moves lead from"));

        QSignalSpy repaired(&document, &BoardDocument::repaired);
        document.makeSolvable();
        QVERIFY(repaired.wait(240'000));
        QVERIFY(document.problems().empty());
        QVERIFY(document.bytes().contains("\"26056\""));
        QVERIFY(digitsChanged(document.value().board, before.board) <= 6);
        document.undoStack().undo();
        QCOMPARE(document.value(), before);
    }

    void pastedDigitsAndTheSameSizeKeepPinsAndTheLog()
    {
        BoardDefinition board = boardFrom("0804|2129|7601|0452|start: A3|goal: C2");
        board.pinned = board.board.setOf({1, 2});
        board.logged = {board.board, {{0, 0}}};
        BoardDocument document(board);
        document.resize(4);
        QCOMPARE(document.value(), board);
        QVERIFY(!document.pasteText("0804\n2129\n7601\n0452\n"));
        QCOMPARE(document.value(), board);
    }

    void repairFindsASingleSlipAndRespectsFullPinning()
    {
        const Ruleset rules = Ruleset::builtIn(Draft);
        const ProgressCallback always = [](int) { return true; };
        Board board = sampleBoard().board;
        board.digits[5] = 7;
        QVERIFY(!Puzzle(board, rules).solution().exists());
        QCOMPARE(digitsChanged(repairBoard(board, 0, rules, always).value(), board), 1);
        QVERIFY(!repairBoard(board, ~TileSet(), rules, always));
        QVERIFY(!repairBoard(board, 0, rules, [](int) { return false; }));
        QVERIFY(repairBoard(Board{.size = 6, .goal = {5, 5}}, 0, rules, always));
    }

    void theManualBeginsWithAReferenceAndDrawsOrdersAndRoutes()
    {
        const Ruleset rules = Ruleset::builtIn(Draft);
        const QString html = Manual({rules}, {.numbersOnly = true}).fileFor("m.html");
        const QString firstPage = html.section("class='page'", 0, 0);
        for (const char* words :
             {"corners", "The sequence on 4×4", "The sequence on 6×6", "9: TROLFACE", "Mistakes"})
            QVERIFY2(firstPage.contains(words), words);
        QCOMPARE(firstPage.count("<svg"), 10);
        // Each sequence lists its tiles, and each of those and the goal has a figure.
        QCOMPARE(html.count(QRegularExpression("<figcaption>\\d+\\. Append")),
                 html.count("\u00a0→\u00a0") + 3);
    }

    void theManualKeepsNamesAsTextAndObeysItsThreshold()
    {
        const Ruleset rules = RulesChoice{Draft, 42}.inForce();
        const QString plain =
            Manual({.rules = rules, .name = "<b>&\"", .author = "<b>"}, {.numbersOnly = true})
                .fileFor("m.html");
        QVERIFY(plain.contains("&lt;b&gt;&amp;&quot;") && !plain.contains("<b>") &&
                !plain.contains("<img"));
        for (const int size : usualBoardSizes) {
            const auto isTheExample = [&](Seed seed) {
                const Puzzle puzzle(generateBoard(size, seed, rules).value(), rules);
                return plain.contains(rowsFromBoard(puzzle.board).join(", ")) &&
                       plain.contains(puzzle.code.text());
            };
            QVERIFY(std::ranges::any_of(std::array<Seed, 8>{0, 1, 2, 3, 4, 5, 6, 7}, isTheExample));
        }

        int digit = 0;
        const QString pictured = Manual({rules}, {4}).fileFor("m.html");
        for (const auto& match : QRegularExpression("base64,([^']+)").globalMatch(pictured)) {
            const QImage picture =
                QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1()));
            QCOMPARE(showingIn(picture, digit), digit < 4 ? Showing::Sharp : Showing::Blurred);
            ++digit;
        }
        QCOMPARE(digit, 10);
        QVERIFY(Manual({rules}, {4}).fileFor("m.PDF").contains("/Subtype /Image"));
    }
};

RAYMAZE_TEST(UncannyEditingTest)

} // namespace raymaze::test

#include "UncannyEditingTest.moc"
