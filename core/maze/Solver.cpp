#include "core/maze/Solver.h"

#include "core/maze/SearchTree.h"

namespace raymaze {

Solution solve(const Maze& maze, MazeState from)
{
    Solution solution;
    const MazeGraph graph(maze);
    SearchTree tree(graph, from);
    for (int node = 0; node < tree.size(); ++node) {
        const MazeState state = tree.stateAt(node);
        solution.obtainable.bits |= state.keys.bits;
        if (solution.route.empty() && maze.at(state.square) == SquareKind::Exit)
            solution.route = tree.routeTo(node);
        if (!solution.route.empty() && solution.obtainable == KeyRing::full())
            break;
        tree.expand(node);
    }
    return solution;
}

Grid<int> firstArrivals(const Maze& maze, Square start)
{
    const MazeGraph graph(maze);
    SearchTree tree(graph, {start});
    Grid<int> arrivals(maze.grid.width(), maze.grid.height(), -1);
    std::vector<int> moves;
    for (int node = 0; node < tree.size(); ++node) {
        moves.push_back(node == 0 ? 0 : moves[tree.parentOf(node)] + 1);
        const Square arrival = tree.stateAt(node).square;
        for (const Square square : {arrival, graph.twinOf(arrival)}) {
            if (arrivals[square] < 0)
                arrivals[square] = moves.back();
        }
        tree.expand(node);
    }
    return arrivals;
}

std::vector<Square> shortestRouteOf(const Maze& maze)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    return starts.size() == 1 ? solve(maze, starts.front()).route : std::vector<Square>();
}

int routeStepsOf(const Maze& maze)
{
    return int(shortestRouteOf(maze).size()) - 1;
}

} // namespace raymaze
