#include "core/uncanny/BoardAnalysis.h"

namespace raymaze {
namespace {

/// Orders moves that are equally good. Scripts rely on steps coming as up, right, down, left.
int rankOfMove(Move move)
{
    const std::optional<Direction> side = move.direction();
    return int(std::ranges::find(boardDirections, side) - boardDirections.begin());
}

Route shortestRoute(const SituationGraph& graph, const std::vector<int>& movesToWin,
                    Situation origin)
{
    Route route{origin.tile};
    route.moves.assign(graph.at(0).appended - origin.appended, Move::append());
    for (int now = 0; movesToWin[now] > 0;) {
        const Situation before = graph.at(now);
        const auto moveTo = [&](int next) {
            return Move::between(before.tile, graph.at(next).tile);
        };
        now =
            std::ranges::min(graph.successors(now), {}, [&, left = movesToWin[now] - 1](int next) {
                return std::pair(movesToWin[next] != left, rankOfMove(moveTo(next)));
            });
        route.moves.push_back(moveTo(now));
        route.moves.insert(route.moves.end(), graph.at(now).appended - before.appended,
                           Move::append());
    }
    route.moves.push_back(Move::append());
    return route;
}

std::set<Leg> movesOfShortestSolutions(const SituationGraph& graph,
                                       const std::vector<int>& movesToWin)
{
    std::set<Leg> moves;
    std::vector<bool> isOnOne(graph.size());
    isOnOne.front() = true;
    for (int from = 0; from < graph.size(); ++from) {
        for (const int to : isOnOne[from] ? graph.successors(from) : std::span<const int>()) {
            if (movesToWin[to] != movesToWin[from] - 1)
                continue;
            isOnOne[to] = true;
            moves.insert({graph.at(from).tile, graph.at(to).tile});
        }
    }
    return moves;
}

void findObstacle(BoardAnalysis& analysis, const Puzzle& puzzle, const SituationGraph& graph)
{
    int furthest = 0;
    bool reachesGoal = false;
    for (int index = 0; index < graph.size(); ++index) {
        const Situation situation = graph.at(index);
        furthest = std::max(furthest, situation.appended);
        reachesGoal = reachesGoal || (situation.tile == puzzle.board.goal &&
                                      situation.appended == puzzle.code.sequence.size());
    }
    using enum BoardAnalysis::Obstacle;
    analysis.obstacle = reachesGoal ? FinishNeverHolds : BlockedLeg;
    const Situation origin = graph.at(0);
    analysis.blocked = {furthest > origin.appended ? puzzle.stopAfter(furthest - 1) : origin.tile,
                        puzzle.stopAfter(furthest)};
}

} // namespace

qint64 BoardFigures::effort() const
{
    if (!shortest)
        return 0;
    const int falseTrails = situations - shortest->steps + traps;
    return qint64(shortest->forks + 1) * falseTrails / (shortest->count > 1 ? 2 : 1);
}

int BoardFigures::grade() const
{
    constexpr int leastEffortOfGradeTwo = 16;
    return 1 + int(std::bit_width(std::uint64_t(effort() / leastEffortOfGradeTwo)));
}

BoardAnalysis BoardAnalysis::of(const Puzzle& puzzle)
{
    if (!puzzle.moveRules().initialCounters())
        return {.obstacle = Obstacle::NoInitialValue};
    return of(puzzle, puzzle.start());
}

BoardAnalysis BoardAnalysis::of(const Puzzle& puzzle, Situation origin)
{
    if (!puzzle.code.hasSequence())
        return {.obstacle = Obstacle::NoSequence};
    const SituationGraph graph(puzzle.board, puzzle.rules, puzzle.code, origin);
    if (!graph.isComplete())
        return {.obstacle = graph.size() > SituationGraph::mostSituations
                                ? Obstacle::TooManySituations
                                : Obstacle::TooManyOperations};

    const std::vector<int> movesToWin = graph.movesToWin();
    BoardAnalysis analysis{.figures = BoardFigures{graph.shortest(), graph.size(),
                                                   int(std::ranges::count(movesToWin, -1))}};
    for (int index = 0; index < graph.size(); ++index) {
        TileSet& tiles = movesToWin[index] < 0 ? analysis.trapTiles : analysis.hopefulTiles;
        tiles |= puzzle.board.setOf(graph.at(index).tile);
    }
    if (graph.wins().empty()) {
        findObstacle(analysis, puzzle, graph);
        return analysis;
    }
    analysis.route = shortestRoute(graph, movesToWin, origin);
    analysis.rivalMoves = movesOfShortestSolutions(graph, movesToWin);
    for (const Leg leg : analysis.route.legs())
        analysis.rivalMoves.erase(leg);
    return analysis;
}

} // namespace raymaze
