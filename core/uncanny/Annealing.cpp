#include "core/uncanny/Annealing.h"

#include "core/uncanny/MoveRules.h"

namespace raymaze {

namespace {

// What each shortfall adds to a board's cost. Annealing takes a rise of r once in 2^r times.
constexpr int costOfMove = 4;
constexpr int costOfFork = 2;
constexpr int costOfSituation = 2;
constexpr int costOfRival = 4;
constexpr int costOfFault = 6;

constexpr int workOfATrial = 30;

/// How far a board is from the wishes. Of two, the lesser is the better one.
struct Verdict {
    bool isUnsolvable = true;
    /// This counts before the cost, so that a failure can say how long a unique solution may be.
    bool hasUnwantedRivals = false;
    /// It is 0 if the board meets the wishes.
    int cost = 0;

    auto operator<=>(const Verdict&) const = default;
};

/// Scores boards against wishes, and keeps count of the work and of the closest solvable board.
class BoardJudge {
public:
    BoardJudge(int size, const BoardWishes& wishes, const Ruleset& rules)
        : m_wishes(wishes), m_rules(rules), m_budget(affordableSteps(80'000'000, rules))
    {
        // Keeps the costs of absurd wishes from overflowing.
        m_wishes.moves.fewest = std::min(wishes.moves.fewest, SituationGraph::mostSituations);
        m_wishes.fewestForks = std::min(wishes.fewestForks, SituationGraph::mostSituations);
        if (rules.hasFixedSteps())
            m_stepFaults.emplace(size, rules);
    }

    Verdict verdictOn(const Board& board);
    int costOf(const Board& board) { return verdictOn(board).cost; }
    /// Counts a trial that has changed nothing, as most do when many tiles are pinned.
    void countIdleTrial() { m_work += workOfATrial; }
    /// Reports the share of the budget that is spent, and returns whether the search may go on.
    bool goesOn(const ProgressCallback& reportProgress)
    {
        constexpr qint64 workBetweenReports = 100'000;
        if (m_work >= m_nextReport) {
            m_nextReport = m_work + workBetweenReports;
            m_isOver = m_isOver || m_work >= m_budget || !mayGoOn(reportProgress, m_work, m_budget);
        }
        return !m_isOver;
    }
    /// Leaves the search no more than that share of its budget from now on.
    void hurry(int percent) { m_budget = std::min(m_budget, m_work + m_budget * percent / 100); }
    const ClosestBoard& closest() const { return m_closest; }

private:
    int costOf(const ShortestSolutions& shortest, int situations) const;
    Verdict unsolvable(int faults, int moves) const
    {
        return {.cost = costOfFault * faults + costOf({.steps = moves, .count = 2}, 0)};
    }
    static int faultsIn(const SituationGraph& graph, const Board& board, const Code& code);

    BoardWishes m_wishes;
    const Ruleset& m_rules;
    std::optional<BoardFaults> m_stepFaults;
    qint64 m_budget;
    qint64 m_work = 0;
    qint64 m_nextReport = 0;
    bool m_isOver = false;
    ClosestBoard m_closest;
    Verdict m_verdictOnClosest;
};

int BoardJudge::costOf(const ShortestSolutions& shortest, int situations) const
{
    const int rivals = m_wishes.isUnique ? int(std::bit_width(unsigned(shortest.count - 1))) : 0;
    return costOfMove * m_wishes.moves.distanceTo(shortest.steps) + costOfRival * rivals +
           costOfFork * std::max(m_wishes.fewestForks - shortest.forks, 0) +
           costOfSituation * std::max(m_wishes.fewestSituations - situations, 0);
}

/// Estimates how much is wrong with an unsolvable board: the stops that are never reached, and how
/// far the player stays from the first of them.
int BoardJudge::faultsIn(const SituationGraph& graph, const Board& board, const Code& code)
{
    int least = std::numeric_limits<int>::max();
    for (int index = 0; index < graph.size(); ++index) {
        const Situation situation = graph.at(index);
        const int stopsLeft = int(code.sequence.size()) - situation.appended;
        const Square stop = stopsLeft > 0 ? code.sequence[situation.appended] : board.goal;
        least = std::min(least,
                         1 + 2 * stopsLeft + std::min(manhattanDistance(situation.tile, stop), 2));
    }
    return least;
}

Verdict BoardJudge::verdictOn(const Board& board)
{
    constexpr int faultsOfHopeless = 100;
    m_work += 2 * board.tileCount() + workOfATrial;
    if (m_stepFaults) {
        if (const BoardFaults::Estimate route = m_stepFaults->estimate(board); route.faults > 0)
            return unsolvable(route.faults, route.moves);
    }
    const Code code = codeOf(board, m_rules);
    const auto counters = MoveRules(board, m_rules).initialCounters();
    if (!code.hasSequence() || !counters)
        return unsolvable(faultsOfHopeless, 0);
    const SituationGraph graph(board, m_rules, code, {board.start, *counters});
    m_work += graph.work();
    if (!graph.isComplete())
        return unsolvable(faultsOfHopeless, 0);
    const std::optional<ShortestSolutions> shortest = graph.shortest();
    if (!shortest)
        return unsolvable(faultsIn(graph, board, code), 0);
    const Verdict verdict{false, m_wishes.isUnique && shortest->count > 1,
                          costOf(*shortest, graph.size())};
    if (verdict < m_verdictOnClosest) {
        m_closest.board = board;
        m_verdictOnClosest = verdict;
    }
    return verdict;
}

/// Anneals from a board. Returns the first one that costs nothing, or nothing once the search has
/// been stuck for long.
template <typename Change>
std::optional<Board> annealFrom(Board board, BoardJudge& judge, Random& random, Change changed,
                                const ProgressCallback& reportProgress)
{
    const int patience = 120 * board.tileCount();
    int cost = judge.costOf(board);
    int leastCost = cost;
    for (int trialsLeft = patience; cost > 0; --trialsLeft) {
        if (trialsLeft == 0 || !judge.goesOn(reportProgress))
            return std::nullopt;
        const Board candidate = changed(board);
        if (candidate == board) {
            judge.countIdleTrial();
            continue;
        }
        const int rise = judge.costOf(candidate) - cost;
        if (rise > 0 && (rise > 16 || random.below(1 << rise) != 0))
            continue;
        board = candidate;
        cost += rise;
        if (cost < leastCost) {
            leastCost = cost;
            trialsLeft = patience;
        }
    }
    return board;
}

/// Takes back, one at a time, each change that a board is no worse without.
Board withFewerChanges(Board board, const Board& original, BoardJudge& judge)
{
    const Verdict verdict = judge.verdictOn(board);
    for (int index = 0; index < board.tileCount(); ++index) {
        Board candidate = board;
        candidate.digits[index] = original.digits[index];
        if (candidate != board && judge.verdictOn(candidate) <= verdict)
            board = candidate;
    }
    return board;
}

} // namespace

FoundBoard annealBoard(const BoardRequest& request, const Ruleset& rules,
                       const ProgressCallback& reportProgress)
{
    Random random(RandomStream::Boards, request.seed);
    BoardJudge judge(request.size, request.wishes, rules);
    const DigitList digits = listOf(rules.digits);
    const Pins& pins = request.pins;
    const auto changed = [&](const Board& board) {
        const Board candidate = pins.appliedTo(slightlyChanged(board, digits, random));
        return pins.faultsOf(candidate, rules.digits) == 0 ? candidate : board;
    };
    while (judge.goesOn(reportProgress)) {
        Board first = pins.appliedTo(randomBoard(request.size, digits, random));
        // Pins may have covered the only tile of a digit, or put the start on the goal.
        for (int faults = 0; (faults = pins.faultsOf(first, rules.digits)) > 0;) {
            const Board candidate = pins.appliedTo(slightlyChanged(first, digits, random));
            if (pins.faultsOf(candidate, rules.digits) <= faults)
                first = candidate;
        }
        if (const std::optional<Board> board =
                annealFrom(first, judge, random, changed, reportProgress))
            return *board;
    }
    return judge.closest();
}

FoundBoard improveBoard(const Pins& pins, const BoardWishes& wishes, const Ruleset& rules,
                        const ProgressCallback& reportProgress)
{
    const Board& original = pins.original;
    Random random(RandomStream::Boards, 0);
    BoardJudge judge(original.size, wishes, rules);
    if (judge.costOf(original) == 0)
        return original;
    const DigitList digits = listOf(rules.digits);
    const std::vector<Square> unpinned = original.tilesIn(original.allTiles() & ~pins.tiles);
    // A third of the changes put a digit back, which keeps the search near the author's board.
    const auto changed = [&](Board board) {
        const int index = board.indexOf(unpinned[random.below(int(unpinned.size()))]);
        board.digits[index] = random.below(3) == 0 ? original.digits[index]
                                                   : digits[random.below(int(digits.size()))];
        return board;
    };

    std::optional<Board> best;
    constexpr int mostRounds = 300;
    for (int round = 0; round < mostRounds && !unpinned.empty() && judge.goesOn(reportProgress);
         ++round) {
        const std::optional<Board> met =
            annealFrom(original, judge, random, changed, reportProgress);
        if (!met)
            continue;
        const Board modest = withFewerChanges(*met, original, judge);
        if (!best)
            judge.hurry(25);
        if (!best || digitsChanged(modest, original) < digitsChanged(*best, original))
            best = modest;
    }
    if (best)
        return *best;
    const std::optional<Board> closest = judge.closest().board;
    if (!closest)
        return ClosestBoard();
    const Board modest = withFewerChanges(*closest, original, judge);
    return judge.costOf(modest) == 0 ? FoundBoard(modest) : FoundBoard(ClosestBoard{modest});
}

} // namespace raymaze
