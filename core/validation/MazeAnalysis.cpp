#include "core/validation/MazeAnalysis.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"

#include <numeric>

namespace raymaze {
namespace {

/// Counts by union-find: a passage between squares that are already joined closes a loop.
void countLoops(const Maze& maze, MazeAnalysis& analysis)
{
    const int width = maze.grid.width();
    std::vector<int> parent(std::size_t(width) * maze.grid.height());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](Square square) {
        int index = square.y * width + square.x;
        while (parent[index] != index) {
            parent[index] = parent[parent[index]];
            index = parent[index];
        }
        return index;
    };
    int openBlocks = 0;
    for (const Square square : maze.grid.squares()) {
        if (maze.isWall(square))
            continue;
        ++analysis.parts;
        analysis.deadEnds += isDeadEnd(maze, square) ? 1 : 0;
        int openSides = 0;
        for (const Square before : {square.next(Direction::West), square.next(Direction::North)}) {
            if (maze.isWall(before))
                continue;
            ++openSides;
            if (rootOf(before) == rootOf(square))
                ++analysis.loops;
            else
                --analysis.parts;
            parent[rootOf(square)] = rootOf(before);
        }
        openBlocks += openSides == 2 && !maze.isWall({square.x - 1, square.y - 1}) ? 1 : 0;
    }
    analysis.isPerfect = analysis.parts == 1 && analysis.loops == 0;
    // Going round inside an open room is no loop: one has to go round a wall.
    analysis.loops -= openBlocks;
}

void measureWays(const Maze& maze, MazeAnalysis& analysis)
{
    analysis.distance = Grid<int>(maze.grid.width(), maze.grid.height(), Distances::unreachable);
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1)
        return;
    Solution solution = solve(maze, starts.front());
    analysis.route = maze.find(ThingKind::Secret).empty() && maze.seals().empty()
                         ? std::move(solution.route)
                         : shortestRouteOf(maze);
    if (maze.hasMechanisms()) {
        analysis.distance = firstArrivals(MazeGraph(maze), starts.front());
        analysis.farthest = std::ranges::max(analysis.distance.values());
        return;
    }
    const Distances walk(maze, starts, solution.obtainable);
    for (const Square square : walk.reached())
        analysis.distance[square] = walk.to(square);
    analysis.farthest = walk.to(walk.reached().back());
}

} // namespace

MazeAnalysis MazeAnalysis::of(const Maze& maze)
{
    MazeAnalysis analysis = withoutProblems(maze);
    analysis.problems = validate(maze);
    return analysis;
}

MazeAnalysis MazeAnalysis::withoutProblems(const Maze& maze, const ProgressCallback& reportProgress)
{
    MazeAnalysis analysis;
    if (mayGoOn(reportProgress, 0, 3))
        countLoops(maze, analysis);
    if (mayGoOn(reportProgress, 1, 3))
        measureWays(maze, analysis);
    return analysis;
}

} // namespace raymaze
