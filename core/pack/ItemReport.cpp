#include "core/pack/ItemReport.h"

#include "core/maze/Solver.h"
#include "core/uncanny/Puzzle.h"

#include <algorithm>

namespace raymaze {

ItemReport ItemReport::of(const ItemContent& content, const ProgressCallback& reportProgress)
{
    ItemReport report;
    if (const auto* maze = std::get_if<Maze>(&content)) {
        report.mazeProblems = validate(*maze, reportProgress);
        // A check that was stopped may have missed that there is no start.
        if (mayGoOn(reportProgress, 1, 1) && raymaze::isPlayable(report.mazeProblems))
            report.length = routeStepsOf(*maze);
    } else if (const auto* board = std::get_if<BoardDefinition>(&content)) {
        report.boardProblems = validateSetUp(*board);
        if (!report.boardProblems.empty())
            return report;
        const Puzzle puzzle(board->board, board->rules.inForce());
        const BoardAnalysis analysis = BoardAnalysis::of(puzzle);
        if (const std::optional<UncannyProblem> obstacle = obstacleOf(puzzle, analysis)) {
            report.boardProblems = {*obstacle};
        } else {
            report.length = analysis.route.steps();
            report.grade = analysis.figures->grade();
        }
    }
    return report;
}

bool ItemReport::isRepairable() const
{
    return std::ranges::any_of(boardProblems, &UncannyProblem::isOfTheDigits);
}

std::vector<ItemReport> checkItems(const Pack& pack, const ProgressCallback& reportProgress)
{
    std::vector<ItemReport> reports;
    const auto goesOn = [&](int /*percentOfItem*/) {
        return mayGoOn(reportProgress, reports.size(), pack.items.size());
    };
    while (reports.size() < pack.items.size() && goesOn(0))
        reports.push_back(ItemReport::of(*pack.items[reports.size()].content, goesOn));
    return reports;
}

} // namespace raymaze
