#pragma once

#include "core/maze/Reach.h"

#include <algorithm>
#include <vector>

namespace raymaze {

/// What a simulated player achieves who takes every key and opens every door that they can.
struct Solution {
    /// The shortest way to an exit, key detours included: the start, and where each move ends.
    /// Empty if there is none.
    std::vector<Square> route;
    /// Every key that the player can reach.
    KeyRing obtainable;
};

/// Finds nothing more once it has passed Reach::mostStates.
Solution solve(const MazeGraph& graph, MazeState from);

/// Takes every secret and lock as open.
inline Solution solve(const Maze& maze, Square start)
{
    return solve(MazeGraph(maze), {start});
}

/// Counts the fewest moves to each square. An unreachable square gets a negative number.
Grid<int> firstArrivals(const MazeGraph& graph, Square start);

/// Returns those of the shut secrets without which no route leads by way of the stops to an exit.
/// If there are several such sets, it returns one of them. It is empty if no secret is needed, or
/// none would help.
std::set<Square> secretsNeeded(const Maze& maze, MazeState from, const std::set<Square>& shut,
                               const std::set<Square>& stops);

/// Returns the route that par, hints and the bot follow: the shortest one that keeps off the shut
/// secrets that are not needed. It first leads to each of the stops, the nearest first.
std::vector<Square> routeToExit(const Maze& maze, MazeState from, std::set<Square> shutSecrets,
                                const std::set<Square>& stops);

/// Returns that route from the start by way of the seals, or an empty one unless there is exactly
/// one start.
std::vector<Square> shortestRouteOf(const Maze& maze);
/// Counts the steps of that route, with its detours for keys. The maze must be playable.
int routeStepsOf(const Maze& maze);

/// The states in which a player is stranded: they can be reached, but lead to no exit.
class Stranding {
public:
    Stranding(const MazeGraph& graph, Square start);

    bool isStranded(MazeState state) const
    {
        return m_reached.contains(state) && !m_winning.contains(state);
    }

    bool isPossible() const { return m_winning != m_reached; }
    /// Returns a shortest route to a stranded state, if any. The graph must be the same one.
    std::vector<Square> wayIn(const MazeGraph& graph) const;

private:
    Square m_start;
    Reach m_reached;
    Reach m_winning;
};

} // namespace raymaze
