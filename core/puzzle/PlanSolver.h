#pragma once

#include "core/puzzle/Floorplan.h"
#include "core/puzzle/ThriftySearch.h"

namespace raymaze {

/// Searches a floorplan from room to room, and in all states of its key and channels at once. That
/// is far quicker than searching its maze. It only guides the generator, and the maze's own solver
/// has the last word.
class PlanSolver {
public:
    /// The plan may have one key at most.
    explicit PlanSolver(const Floorplan& plan);

    /// Counts the moves of a shortest route, as if there were floor in one place. Using what lies
    /// in a room is a move too.
    std::optional<int> fewestMoves(std::optional<Square> bare = {}) const;
    bool canStrand() const;
    Grid<bool> roomsReached() const;
    /// Returns the thriftiestRoute(), with the squares that its rooms and ways have in the built
    /// maze.
    std::vector<RouteStep> thriftiest() const;

private:
    /// A bit for each state. Its number has a bit for each flipped channel, and above those one for
    /// the key.
    using States = std::uint32_t;
    static constexpr int mostRoomsASide = 5;
    using StatesByRoom = std::array<States, std::size_t(mostRoomsASide) * mostRoomsASide>;

    /// One direction of a way, or the use of what lies in a room.
    struct Link {
        States follow(States before) const;

        int from = 0;
        int to = 0;
        Square place;
        Floorplan::Slot slot;
        /// The states in which it can be used.
        States allowed = 0;
    };

    static int indexOf(Square room)
    {
        return room.y / squaresPerCell * mostRoomsASide + room.x / squaresPerCell;
    }
    static Square roomAt(int index)
    {
        return {index % mostRoomsASide * squaresPerCell + 1,
                index / mostRoomsASide * squaresPerCell + 1};
    }
    void addLinksFrom(const Floorplan& plan, Square room);
    StatesByRoom reached() const;

    int m_side;
    int m_start;
    int m_exit;
    /// Sorted by the room that they leave.
    std::vector<Link> m_links;
};

} // namespace raymaze
