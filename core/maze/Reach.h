#pragma once

#include "core/maze/Moves.h"

#include <memory>

namespace raymaze {

class Regions;

/// A set of states that is found region by region. An open hall then costs no more than a square,
/// so this is the quick way to ask whether a state can be reached, where no route is needed.
class Reach {
public:
    enum class AtExit { Stop, GoOn };

    /// Finds every state that a player can get into.
    static Reach from(const Maze& maze, Square start, AtExit atExit);
    /// Keeps only the states from which an exit can be reached. The maze must be the same one.
    Reach thatLeadToAnExit(const Maze& maze) const;

    bool contains(MazeState state) const;
    bool contains(Square square) const;
    /// Returns every key that is held in any of the states.
    KeyRing keys() const;

    bool operator==(const Reach&) const = default;

private:
    explicit Reach(std::shared_ptr<const Regions> regions);

    /// Adds the seeds, and all that `forEachNeighbour` leads to from the borders of their regions.
    template <typename Neighbours>
    void spread(const std::vector<MazeState>& seeds, Neighbours forEachNeighbour);

    std::shared_ptr<const Regions> m_regions;
    /// For each region, a bit for each layer.
    std::vector<std::uint16_t> m_layers;
};

} // namespace raymaze
