#include "core/maze/Solver.h"

#include "core/maze/SearchTree.h"

#include <deque>
#include <span>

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

/// Checks that each of the stops, and an exit, can still be reached from a state. It takes the cost
/// of the search from `budget`.
bool canGoOn(const MazeGraph& graph, MazeState from, const std::set<Square>& stops, qint64& budget)
{
    const Reach reach = Reach::from(graph, from, Reach::AtExit::GoOn);
    budget -= reach.stateCount();
    const auto isReached = [&reach](Square square) { return reach.contains(square); };
    return std::ranges::all_of(stops, isReached) &&
           std::ranges::any_of(graph.maze().find(SquareKind::Exit), isReached);
}

/// Extends a route to the nearest stop that cuts none of the others off, and removes that stop.
/// Returns the state there. In a huge maze it gives up after trying a few.
std::optional<MazeState> goToNextStop(const MazeGraph& graph, MazeState from,
                                      std::set<Square>& stops, std::vector<Square>& route)
{
    const bool canBeTakenBack = !graph.maze().hasMechanisms();
    qint64 budget = qint64(2) * Reach::mostStates;
    SearchTree tree(graph, from);
    while (const std::optional<MazeState> state = budget > 0 ? tree.take() : std::nullopt) {
        if (stops.contains(state->square) &&
            (canBeTakenBack || canGoOn(graph, *state, stops, budget))) {
            const std::vector<Square> leg = tree.routeTo(*state);
            route.insert(route.end(), leg.begin(), leg.end() - 1);
            stops.erase(state->square);
            return state;
        }
        tree.expand();
    }
    return std::nullopt;
}

std::vector<Square> routeByWayOf(const MazeGraph& graph, MazeState from, std::set<Square> stops)
{
    if (qint64 budget = 0; !stops.empty() && !canGoOn(graph, from, stops, budget))
        return {};
    std::vector<Square> route;
    std::optional<MazeState> state = from;
    while (state && !stops.empty())
        state = goToNextStop(graph, *state, stops, route);
    const std::vector<Square> rest = state ? solve(graph, *state).route : std::vector<Square>();
    route.insert(route.end(), rest.begin(), rest.end());
    return rest.empty() ? rest : route;
}

/// Checks whether a route leads by way of the stops to an exit. It adds the cost to `work`.
bool canFinish(const MazeGraph& graph, MazeState from, const std::set<Square>& stops, qint64& work)
{
    const Maze& maze = graph.maze();
    const Reach reach = Reach::from(graph, from, Reach::AtExit::Stop);
    constexpr int wallsPerState = 32;
    work += (1 + std::ssize(stops)) *
            (reach.stateCount() + std::ssize(maze.grid.values()) / wallsPerState);
    return std::ranges::any_of(maze.find(SquareKind::Exit),
                               [&reach](Square exit) { return reach.contains(exit); }) &&
           (stops.empty() || !routeByWayOf(graph, from, stops).empty());
}

/// A player walks over an exit that is still sealed.
Reach::AtExit atExitOf(const Maze& maze)
{
    return maze.seals().empty() ? Reach::AtExit::Stop : Reach::AtExit::GoOn;
}

} // namespace

Solution solve(const MazeGraph& graph, MazeState from)
{
    Solution solution;
    const Maze& maze = graph.maze();
    SearchTree tree(graph, from);
    const KeyRing present = keysIn(maze);
    for (int taken = 0; taken <= Reach::mostStates; ++taken) {
        const std::optional<MazeState> state = tree.take();
        if (!state)
            break;
        solution.obtainable.bits |= state->keys.bits;
        if (solution.route.empty() && maze.at(state->square) == SquareKind::Exit)
            solution.route = tree.routeTo(*state);
        if (!solution.route.empty() && (present.bits & ~solution.obtainable.bits) == 0)
            break;
        tree.expand();
    }
    return solution;
}

Grid<int> firstArrivals(const MazeGraph& graph, Square start)
{
    const Maze& maze = graph.maze();
    SearchTree tree(graph, {start});
    Grid<int> arrivals(maze.grid.width(), maze.grid.height(), -1);
    for (int taken = 0; taken <= Reach::mostStates; ++taken) {
        const std::optional<MazeState> state = tree.take();
        if (!state)
            break;
        for (const Square square : {state->square, graph.twinOf(state->square)}) {
            if (arrivals[square] < 0)
                arrivals[square] = tree.depth();
        }
        tree.expand();
    }
    return arrivals;
}

std::set<Square> secretsNeeded(const Maze& maze, MazeState from, const std::set<Square>& shut,
                               const std::set<Square>& stops)
{
    qint64 work = 0;
    if (shut.empty() || canFinish(MazeGraph(maze, shut), from, stops, work))
        return {};
    std::vector<Square> used;
    std::set<Square> spared = shut;
    for (const Square square : routeByWayOf(MazeGraph(maze), from, stops)) {
        if (spared.erase(square) > 0)
            used.push_back(square);
    }

    // It tries to do without half of the route's secrets, then a quarter, and so on. In a huge maze
    // that needs very many, it gives up early and keeps some that could be spared.
    constexpr qint64 mostWork = 2'000'000;
    std::set<Square> needed(used.begin(), used.end());
    std::deque<std::span<const Square>> parts{used};
    for (; !parts.empty() && work < mostWork; parts.pop_front()) {
        const std::span<const Square> part = parts.front();
        std::set<Square> tried = spared;
        tried.insert(part.begin(), part.end());
        if (canFinish(MazeGraph(maze, tried), from, stops, work)) {
            spared = std::move(tried);
        } else if (part.size() > 1) {
            parts.push_back(part.first(part.size() / 2));
            parts.push_back(part.subspan(part.size() / 2));
        }
    }
    std::erase_if(needed, [&spared](Square square) { return spared.contains(square); });
    return needed;
}

std::vector<Square> routeToExit(const Maze& maze, MazeState from, std::set<Square> shutSecrets,
                                const std::set<Square>& stops)
{
    for (const Square needed : secretsNeeded(maze, from, shutSecrets, stops))
        shutSecrets.erase(needed);
    return routeByWayOf(MazeGraph(maze, shutSecrets), from, stops);
}

std::vector<Square> shortestRouteOf(const Maze& maze)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1)
        return {};
    return routeToExit(maze, {starts.front()}, maze.find(ThingKind::Secret), maze.seals());
}

int routeStepsOf(const Maze& maze)
{
    return int(shortestRouteOf(maze).size()) - 1;
}

Stranding::Stranding(const MazeGraph& graph, Square start)
    : m_start(start)
    , m_reached(Reach::from(graph, {start}, atExitOf(graph.maze())))
    , m_winning(m_reached.thatLeadToAnExit(graph))
{}

std::vector<Square> Stranding::wayIn(const MazeGraph& graph) const
{
    if (m_winning == m_reached || !m_reached.isComplete())
        return {};
    const bool goesOnAtExit = atExitOf(graph.maze()) == Reach::AtExit::GoOn;
    SearchTree tree(graph, {m_start});
    while (const std::optional<MazeState> state = tree.take()) {
        if (isStranded(*state))
            return tree.routeTo(*state);
        if (goesOnAtExit || graph.at(state->square) != SquareKind::Exit)
            tree.expand();
    }
    return {};
}

} // namespace raymaze
