#pragma once

#include "core/maze/Reach.h"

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

    /// A shortest route into such a state, in the same maze. Empty if there is none.
    std::vector<Square> wayIn(const Maze& maze) const;

private:
    Square m_start;
    Reach m_reached;
    Reach m_winning;
};

} // namespace raymaze
