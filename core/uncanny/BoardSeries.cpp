#include "core/uncanny/BoardSeries.h"

#include "core/uncanny/BoardAnalysis.h"

#include <map>

namespace raymaze {
namespace {

BoardFigures figuresOfSolvable(const Board& board, const Ruleset& rules)
{
    return BoardAnalysis::of(Puzzle(board, rules)).figures.value();
}

/// Returns the board that was found or else the closest, if that has one shortest solution.
std::optional<Board> uniqueBoardNear(const BoardRequest& request, const Ruleset& rules,
                                     const ProgressCallback& reportProgress)
{
    const FoundBoard found = searchForBoard(request, rules, reportProgress);
    const std::optional<Board> board = found ? *found : found.error().board;
    return board && figuresOfSolvable(*board, rules).shortest->count == 1 ? board : std::nullopt;
}

BoardWishes shareOf(const BoardFigures& hardest, int percent, bool hasCode)
{
    MoveRange moves{std::max(hardest.shortest->steps * percent / 100, 2)};
    // A code's tiles may need more moves than an easy board would get.
    if (!hasCode)
        moves.most = moves.fewest * 5 / 4 + 2;
    return {moves, true, hardest.shortest->forks * percent / 100,
            hardest.situations * percent / 100};
}

} // namespace

std::vector<Board> generateSeries(const SeriesRequest& request, const Ruleset& rules,
                                  const ProgressCallback& reportProgress)
{

    constexpr int lastPercent = 80;
    const int sizeCount = request.largestSize - request.smallestSize + 1;
    std::map<int, std::optional<Board>> hardestOfSize;
    std::multimap<qint64, Board> byEffort;
    for (int index = 0; index < request.count; ++index) {
        const auto goesOn = [&](int /*percentOfSearch*/) {
            return mayGoOn(reportProgress, index, request.count);
        };
        const int last = std::max(request.count - 1, 1);
        const int size =
            std::min(request.smallestSize + index * sizeCount / last, request.largestSize);
        // Wishes that no board can meet show how far the rules go.
        if (!hardestOfSize.contains(size))
            hardestOfSize[size] = uniqueBoardNear(
                {size, request.seed, {{MoveRange::limit}, true, MoveRange::limit}}, rules, goesOn);
        if (!hardestOfSize[size])
            break;
        const BoardFigures hardest = figuresOfSolvable(*hardestOfSize[size], rules);
        // The first board is as short under rules that allow very long ones as under any others.
        const int firstPercent = std::min(100 * (size + 1) / hardest.shortest->steps, 25);
        const BoardWishes wishes = shareOf(hardest,
                                           firstPercent + (lastPercent - firstPercent) * index *
                                                              (index + last) / (2 * last * last),
                                           !std::holds_alternative<NoCode>(rules.codeFor(size)));
        const std::optional<Board> board =
            uniqueBoardNear({size, request.seed + index, wishes}, rules, goesOn);
        if (board && std::ranges::none_of(
                         byEffort, [&](const auto& entry) { return entry.second == *board; }))
            byEffort.emplace(figuresOfSolvable(*board, rules).effort(), *board);
    }
    std::vector<Board> series;
    series.reserve(byEffort.size());
    for (const auto& [effort, board] : byEffort)
        series.push_back(board);
    return series;
}

} // namespace raymaze
