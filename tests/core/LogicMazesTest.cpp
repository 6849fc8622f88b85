#include "core/course/ShareCode.h"
#include "core/pack/PackProgress.h"
#include "core/uncanny/Annealing.h"
#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/BoardSeries.h"
#include "core/validation/UncannyValidation.h"
#include "core/wording/FigureWords.h"
#include "core/wording/Samples.h"
#include "core/wording/Translations.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

#include <QLocale>

namespace raymaze::test {
namespace {

BoardFigures figuresUnder(const Board& board, const Ruleset& rules)
{
    return BoardAnalysis::of(Puzzle(board, rules)).figures.value();
}

} // namespace

class LogicMazesTest : public QObject {
    Q_OBJECT

private slots:
    // A failure of the hash is a fault in the change, not in the hash.
    void everyCourseMeetsItsGradeAndNeverChanges()
    {
        QByteArray all;
        for (const LogicRules rules : logicRulesNames.values()) {
            for (const LogicGrade grade : logicGradeNames.values()) {
                const BoardRecipe recipe{.seed = 4'000'000'000, .logic = LogicCourse{rules, grade}};
                const UncannyGame game = recipe.game().value();
                const Ruleset& inForce = definitionOf(rules).rules;
                const ShortestSolutions shortest =
                    figuresUnder(game.definition.board, inForce).shortest.value();
                const BoardWishes wishes = recipe.logic->request(0).wishes;
                QVERIFY(shortest.count == 1 && wishes.moves.distanceTo(shortest.steps) == 0 &&
                        shortest.forks >= wishes.fewestForks);
                QCOMPARE(digitsOn(game.definition.board), inForce.digits);
                const QString code = shareCode(game).value();
                QCOMPARE(std::get<BoardRecipe>(*parseShareCode(code)), recipe);
                all += (code + contentKey(game.definition)).toLatin1();
            }
        }
        QCOMPARE(keyOfBytes(all), "509cd4c4811eac7a1f3ae016");
        QCOMPARE(LogicCourse::ofDay({{2027, 1, 1}}),
                 (LogicCourse{LogicRules::Slant, LogicGrade::Medium}));
    }

    void thePackHasFourRisingBoardsOfEachRulesetWithOneSolutionEach()
    {
        const Pack& pack = *BuiltInPacks::at(BuiltInPacks::logicMazes);
        QCOMPARE(pack.items.size(), 40U);
        qint64 effort = 0;
        for (int index = 0; index < 40; ++index) {
            const BoardDefinition& item = *pack.items[index].board();
            QCOMPARE(item.rules, definitionOf(LogicRules(index / 4)).choice());
            const BoardFigures figures = figuresUnder(item.board, item.rules.inForce());
            QCOMPARE(figures.shortest.value().count, 1);
            QVERIFY(index % 4 == 0 || figures.effort() > effort);
            effort = figures.effort();
        }
    }

    void theRulesetsPlayAlikeInEveryLanguage()
    {
        const Pack& pack = *BuiltInPacks::at(BuiltInPacks::logicMazes);
        const auto english = qScopeGuard([] { installTranslations(QLocale(QLocale::English)); });
        for (const QLocale::Language language : {QLocale::German, QLocale::Spanish}) {
            installTranslations(QLocale(language));
            for (int index = 0; index < 40; index += 4) {
                const BoardDefinition& item = *pack.items[index].board();
                const BoardDefinition translated{item.board, BuiltInPacks::translated(item.rules)};
                QVERIFY(translated.rules.inForce().text != item.rules.inForce().text);
                QCOMPARE(contentKey(translated), contentKey(item));
            }
            for (const Counter& counter : ExampleTypes::counters())
                QVERIFY(isFreeCounterName(counter.name));
        }
    }

    void everySizeHasBoardsUnderTheBuiltInRules()
    {
        for (const int size : {3, 7, 8}) {
            const Ruleset rules = RulesChoice().inForce();
            const Board board = generateBoard(size, 1, rules).value();
            QCOMPARE(int(digitsOn(board).count()), std::min(size * size, digitCount));
            QVERIFY(figuresUnder(board, rules).shortest.value().steps >= 2 * size);
        }
    }

    void aSearchKeepsPinnedTilesAndTheDigits()
    {
        const Ruleset& rules = definitionOf(LogicRules::Jumping).rules;
        const Board original = boardFrom("99111|11111|11111|11111|11111|start: C1|goal: A1").board;
        const Board board = *searchForBoard({5, 1, {{10}, true, 6}, {0b111, original}}, rules);
        QCOMPARE(std::tuple(board.start, board.goal, board.digits[1]),
                 std::tuple(original.start, original.goal, 9));
        QCOMPARE(std::ranges::count(board.digits, 9), 2);
        QCOMPARE(digitsOn(board), DigitSet(rules.digits).set(9));
    }

    void improvingChangesFewTilesAndNoPinnedOne()
    {
        const Ruleset& rules = definitionOf(LogicRules::Jumping).rules;
        const Board original = boardFrom("21312|13231|32123|12312|23121|start: A1|goal: E5").board;
        const BoardWishes wishes{{9, 12}, true, 5};
        const Board board = *improveBoard({0b11111, original}, wishes, rules, {});
        const ShortestSolutions shortest = figuresUnder(board, rules).shortest.value();
        QVERIFY(shortest.count == 1 && wishes.moves.distanceTo(shortest.steps) == 0 &&
                shortest.forks >= 5);
        QVERIFY(
            std::equal(board.digits.begin(), board.digits.begin() + 5, original.digits.begin()));
        QVERIFY(board.start == original.start && board.goal == original.goal);
        QVERIFY(digitsChanged(board, original) <= 6);
    }

    void aBoardThatCannotBeImprovedAsAskedIsLeftSolvable()
    {
        const Ruleset rules = Ruleset::builtIn(BuiltInRules::Draft);
        const Board original = boardFrom("1691|0248|7331|9175|start: C3|goal: A2").board;
        const FoundBoard found = improveBoard({0, original}, {{4, 8}, true}, rules, {});
        QVERIFY(figuresUnder(found.error().board.value(), rules).shortest);
    }

    void aSearchWithEveryTilePinnedSpendsItsBudget()
    {
        const Board original = boardFrom("1111|1111|1111|1111|start: A1|goal: D4").board;
        int reports = 0;
        int reached = 0;
        QVERIFY(!searchForBoard({4, 1, {{60}}, {original.allTiles(), original}},
                                definitionOf(LogicRules::Jumping).rules, [&](int percent) {
                                    ++reports;
                                    reached = percent;
                                    return percent < 1;
                                }));
        QCOMPARE(reached, 1);
        QVERIFY(reports < 20);
    }

    void aFailedSearchSaysWhichWishItMissed()
    {
        const Ruleset& rules = definitionOf(LogicRules::Jumping).rules;
        const BoardWishes wishes{{2}, true, 30};
        const FoundBoard found =
            searchForBoard({4, 1, wishes}, rules, [](int percent) { return percent < 1; });
        const QString words = FigureWords::shortfall(wishes, found.error(), rules);
        QVERIFY2(words.contains("in place of at least 30") && !words.contains("move"),
                 qPrintable(words));
    }

    void aSeriesRunsFromEasyToHard()
    {
        const Ruleset& rules = definitionOf(LogicRules::NoLeftTurn).rules;
        const std::vector<Board> series = generateSeries({6, 5, 5, 1}, rules);
        QCOMPARE(series.size(), 6U);
        QVERIFY(figuresUnder(series.front(), rules).shortest->steps <= 10);
        QVERIFY(std::ranges::is_sorted(
            series, {}, [&](const Board& board) { return figuresUnder(board, rules).effort(); }));
        QVERIFY(figuresUnder(series.back(), rules).shortest->steps >=
                2 * figuresUnder(series.front(), rules).shortest->steps);
        for (const Board& board : series)
            QCOMPARE(figuresUnder(board, rules).shortest->count, 1);
    }
};

RAYMAZE_TEST(LogicMazesTest)

} // namespace raymaze::test

#include "LogicMazesTest.moc"
