#pragma once

#include "core/maze/Moves.h"

namespace raymaze {

/// Where in a maze a player can get stranded: the states that can be reached, and from which no
/// exit can be.
class Stranding {
public:
    Stranding(const Maze& maze, Square start);

    bool isStranded(MazeState state) const
    {
        return m_reached.contains(state) && !m_winning.contains(state);
    }
    /// A shortest route into such a state. Empty if there is none.
    const std::vector<Square>& wayIn() const { return m_wayIn; }

private:
    void markWinning(const MazeGraph& graph, std::vector<MazeState> pending);

    StateSet m_reached;
    StateSet m_winning;
    std::vector<Square> m_wayIn;
};

} // namespace raymaze
