#include "core/maze/Solver.h"

namespace raymaze {
namespace {

KeyRing keysIn(const Maze& maze)
{
    KeyRing keys;
    for (const KeyColour colour : allKeyColours) {
        if (maze.has(keyOf(colour)))
            keys = keys.with(colour);
    }
    return keys;
}

} // namespace

Solution solve(const Maze& maze, MazeState from)
{
    Solution solution;
    const MazeGraph graph(maze);
    SearchTree tree(graph, from);
    const KeyRing present = keysIn(maze);
    while (const std::optional<MazeState> state = tree.take()) {
        solution.obtainable.bits |= state->keys.bits;
        if (solution.route.empty() && maze.at(state->square) == SquareKind::Exit)
            solution.route = tree.routeTo(*state);
        if (!solution.route.empty() && (present.bits & ~solution.obtainable.bits) == 0)
            break;
        tree.expand();
    }
    return solution;
}

Grid<int> firstArrivals(const Maze& maze, Square start)
{
    const MazeGraph graph(maze);
    SearchTree tree(graph, {start});
    Grid<int> arrivals(maze.grid.width(), maze.grid.height(), -1);
    while (const std::optional<MazeState> state = tree.take()) {
        for (const Square square : {state->square, graph.twinOf(state->square)}) {
            if (arrivals[square] < 0)
                arrivals[square] = tree.depth();
        }
        tree.expand();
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

Stranding::Stranding(const Maze& maze, Square start)
    : m_start(start)
    , m_reached(Reach::from(maze, start, Reach::AtExit::Stop))
    , m_winning(m_reached.thatLeadToAnExit(maze))
{}

std::vector<Square> Stranding::wayIn(const Maze& maze) const
{
    if (m_winning == m_reached)
        return {};
    const MazeGraph graph(maze);
    SearchTree tree(graph, {m_start});
    while (const std::optional<MazeState> state = tree.take()) {
        if (isStranded(*state))
            return tree.routeTo(*state);
        if (maze.at(state->square) != SquareKind::Exit)
            tree.expand();
    }
    return {};
}

} // namespace raymaze
