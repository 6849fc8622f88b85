#pragma once

#include "core/maze/Moves.h"

#include <memory>
#include <span>

namespace raymaze {

/// A maze divided into regions. Plain floor that hangs together is one region, since a player can
/// walk all over it and nothing changes. Any other square that is no wall is a region by itself.
class Regions {
public:
    static constexpr int none = -1;

    explicit Regions(const Maze& maze);

    int count() const { return int(m_firstBorder.size()) - 1; }
    int of(Square square) const { return m_regions.valueOr(square, none); }
    /// Its squares at which a move from or to another region can end or begin.
    std::span<const Square> borderOf(int region) const;

private:
    void flood(const Maze& maze, Square first);

    Grid<int> m_regions;
    std::vector<Square> m_borders;
    std::vector<int> m_firstBorder{0};
};

/// A set of states that is found region by region. An open hall then costs no more than a square,
/// so this is the quick way to ask whether a state can be reached, where no route is needed.
class Reach {
public:
    enum class AtExit { Stop, GoOn };

    /// The states that a player can get into.
    static Reach from(const Maze& maze, Square start, AtExit atExit);
    /// Those of these states from which an exit can be reached. It must be the same maze.
    Reach thatLeadToAnExit(const Maze& maze) const;

    bool contains(MazeState state) const;
    bool contains(Square square) const;
    /// Every key that is held in any of the states.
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
