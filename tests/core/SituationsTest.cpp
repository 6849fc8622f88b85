#include "core/uncanny/Progress.h"
#include "tests/support/Boards.h"
#include "tests/support/Suite.h"

#include <map>

namespace raymaze::test {
namespace {

Ruleset randomLogicRules(Random& random)
{
    const auto anyOf = [&random](const QStringList& texts) {
        return texts[random.below(int(texts.size()))];
    };
    Ruleset rules = Ruleset::builtIn(BuiltInRules(random.below(2)));
    rules.mistakes = Mistakes::Forgiving;
    rules.ownTypes = {
        {"far",
         {anyOf({"distance = here mod 3 + 1", "(next + a) mod 3 = 0", "dx > dy - b", "4 / next"}),
          FormulaUse::Opens},
         {},
         MoveReach(random.below(6))},
        {"near",
         {anyOf({"here + a", "9 - here", "9 / b"}), FormulaUse::Target},
         {},
         MoveReach(random.below(6))}};
    for (TileType& type : rules.types)
        type = random.below(5) == 0 ? type : TileType(rules.ownTypes[random.below(2)].name);
    rules.counters = {{"a",
                       {"start mod 3", FormulaUse::Initial},
                       {anyOf({"(a + next) mod 3", "b", "a + (next > here) - (next < here)"}),
                        FormulaUse::Update},
                       -1,
                       3},
                      {"b",
                       {"1", FormulaUse::Initial},
                       {anyOf({"1 - b", "b", "distance", "2 / (a + 1)"}), FormulaUse::Update},
                       0,
                       3}};
    if (random.below(2) == 0)
        rules.finish = Formula(anyOf({"a = 1", "b / a"}), FormulaUse::Finish);
    rules.codes.fill(codeRuleSpelled(anyOf({"none", "goal * 11", "start * 10 + tile(1, 1)"})));
    rules.bindFormulas();
    return rules;
}

/// A search that knows only play(). It tries every tile from every state, and lists every path.
class PlainSearch {
public:
    explicit PlainSearch(const Puzzle& puzzle) : m_puzzle(puzzle)
    {
        m_start = visit({puzzle.board.start});
    }

    int situations() const { return int(m_moves.size()); }
    int traps() const
    {
        std::set<State> hopeful = m_won;
        for (std::size_t before = 0; before != hopeful.size();) {
            before = hopeful.size();
            for (const auto& [state, nexts] : m_moves) {
                if (std::ranges::any_of(nexts,
                                        [&](const State& next) { return hopeful.contains(next); }))
                    hopeful.insert(state);
            }
        }
        return situations() - int(hopeful.size());
    }
    /// Lengthens all paths by a move at a time, until some win.
    std::optional<ShortestSolutions> shortest() const
    {
        std::map<std::pair<State, int>, qint64> pathsByForks{{{m_start, 0}, 1}};
        for (int steps = 0; traps() < situations(); ++steps) {
            ShortestSolutions won{steps, 0, steps};
            std::map<std::pair<State, int>, qint64> longer;
            for (const auto& [end, paths] : pathsByForks) {
                const auto& [state, forks] = end;
                if (m_won.contains(state))
                    won = {steps, int(std::min<qint64>(won.count + paths, 1000)),
                           std::min(won.forks, forks)};
                for (const State& next : m_moves.at(state)) {
                    qint64& count = longer[{next, forks + int(m_moves.at(state).size() > 1)}];
                    count = std::min<qint64>(count + paths, 1000);
                }
            }
            if (won.count > 0)
                return won;
            pathsByForks = longer;
        }
        return std::nullopt;
    }

private:
    using State = std::tuple<Square, Counters, std::size_t>;

    State visit(Progress progress)
    {
        const TileSequence& sequence = m_puzzle.code.sequence;
        while (std::ssize(progress.appended) < sequence.size() &&
               sequence[std::ssize(progress.appended)] == progress.position)
            play(m_puzzle, progress, Move::append());
        const State state{progress.position, countersOf(m_puzzle, progress),
                          progress.appended.size()};
        if (!m_moves.try_emplace(state).second)
            return state;
        if (Progress submitted = progress;
            play(m_puzzle, submitted, Move::append()) == MoveResult::Solved) {
            m_won.insert(state);
            return state;
        }
        for (const Square tile : m_puzzle.board.tiles()) {
            if (Progress next = progress;
                play(m_puzzle, next, Move::between(progress.position, tile)) == MoveResult::Moved)
                m_moves[state].push_back(visit(next));
        }
        return state;
    }

    const Puzzle& m_puzzle;
    std::map<State, std::vector<State>> m_moves;
    std::set<State> m_won;
    State m_start;
};

} // namespace

class SituationsTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchAgreesWithAPlainOne()
    {
        int solvable = 0;
        int withRivals = 0;
        for (Seed seed = 0; seed < 120; ++seed) {
            Random random(RandomStream::Decoration, seed);
            const Ruleset rules = randomLogicRules(random);
            const Puzzle puzzle(
                randomBoard(3 + int(seed % 20 == 0 ? 5 : seed % 3), listOf(allDigits), random),
                rules);
            const BoardAnalysis analysis = BoardAnalysis::of(puzzle);
            const PlainSearch plain(puzzle);
            QCOMPARE(analysis.figures.value().situations, plain.situations());
            QCOMPARE(analysis.figures->traps, plain.traps());
            const std::optional<ShortestSolutions> expected = plain.shortest();
            QCOMPARE(analysis.route.exists(), expected.has_value());
            if (!expected)
                continue;
            const auto [steps, count, forks] = analysis.figures->shortest.value();
            QCOMPARE(std::tuple(steps, count, forks),
                     std::tuple(expected->steps, expected->count, expected->forks));
            QCOMPARE(analysis.route.steps(), steps);
            QVERIFY(count > 1 || analysis.rivalMoves.empty());
            Progress progress{puzzle.board.start};
            for (const Move move : analysis.route.moves)
                play(puzzle, progress, move);
            QVERIFY(progress.isSolved);
            ++solvable;
            withRivals += analysis.rivalMoves.empty() ? 0 : 1;
        }
        QVERIFY(solvable > 25 && solvable < 110 && withRivals > 5);
    }

    void theCountOfSolutionsStopsAtAThousand()
    {
        Ruleset rules = definitionOf(LogicRules::Fuel).rules;
        rules.counters.clear();
        rules.bindFormulas();
        const BoardAnalysis analysis =
            BoardAnalysis::of(Puzzle({.size = 8, .goal = {7, 7}}, rules));
        QCOMPARE(analysis.figures->shortest->count, 1000);
        QCOMPARE(analysis.figures->situations, 64);
        // All 112 moves to the right and down lie on some shortest way.
        QCOMPARE(analysis.rivalMoves.size(), 112U - 14);
    }

    void theGradeRisesByOneWhenTheEffortDoubles()
    {
        const auto gradeOf = [](int forks, int situations, int traps, int solutions = 1) {
            return BoardFigures{ShortestSolutions{10, solutions, forks}, situations, traps}.grade();
        };
        QCOMPARE(gradeOf(0, 25, 0), 1);
        QCOMPARE(gradeOf(0, 25, 1), 2);
        QCOMPARE(gradeOf(7, 20, 6), 5);
        QCOMPARE(gradeOf(7, 20, 6, 2), 4);
    }
};

RAYMAZE_TEST(SituationsTest)

} // namespace raymaze::test

#include "SituationsTest.moc"
