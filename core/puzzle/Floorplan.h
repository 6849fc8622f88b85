#pragma once

#include "core/base/Random.h"
#include "core/maze/Maze.h"

#include <vector>

namespace raymaze {

/// A puzzle maze as rooms and the ways between them. Its slots are laid out like a small maze: a
/// room is a cell, and a way is the square between two cells. Keys, switches and teleporters lie in
/// rooms, and doors, gates and barriers stand in ways.
class Floorplan {
public:
    struct Slot {
        /// Wall where there is no room or no way.
        SquareKind kind = SquareKind::Wall;
        Channel channel = Channel::First;

        bool operator==(const Slot&) const = default;
    };

    /// Lays out connected rooms without pieces. The start faces the exit along a straight way.
    Floorplan(int roomsASide, int rooms, Random& random);

    Slot& operator[](Square place) { return m_slots[place]; }
    Slot at(Square place) const { return m_slots.valueOr(place, {}); }
    int side() const { return m_slots.width(); }
    Square start() const { return m_start; }
    Square exit() const { return m_exit; }
    SquareRange places() const { return m_slots.squares(); }
    bool isRoom(Square place) const { return isCell(place) && at(place).kind != SquareKind::Wall; }
    /// Checks for a room with a key, a switch or a teleporter.
    bool hasItem(Square place) const;
    Square twinOf(Square teleporter) const;
    /// Checks whether a place lies between two rooms, with or without a way.
    bool isBetweenRooms(Square place) const;
    /// Checks whether a way lies on the line of sight from the start to the exit.
    bool showsExit(Square way) const;
    int countWays(Square room) const;
    /// Counts the slots of a kind. Switches and barriers are counted in one channel.
    int count(SquareKind kind, Channel channel = Channel::First) const;

    /// Removes the rooms that are not reached, and all empty dead ends but one, which is for
    /// treasure.
    void removeSpareRooms(const Grid<bool>& reached);

    /// Returns the maze, with three squares a side for a room.
    Maze build() const;
    /// Returns the maze without unused rows and columns, and with a look, landmarks, treasure and a
    /// secret. None of those changes a route.
    Maze furnish(Random& random) const;
    /// Returns the square of the built maze that is the middle of a room, or the doorway of a way.
    static constexpr Square middleOf(Square place) { return {2 * place.x, 2 * place.y}; }

private:
    /// An empty room with two ways is built as a corridor.
    bool isCorridor(Square room) const;
    /// Some empty ways are as wide as their two rooms, which makes halls of them.
    bool isWide(Square way) const;
    /// Returns the square on which the piece, the key, the start or the exit of a room stands.
    Square standIn(Square room) const;
    void removeRoom(Square room);
    void addLandmarks(Maze& maze, Random& random) const;
    void hideTreasure(Maze& maze, Random& random) const;

    Grid<Slot> m_slots;
    Square m_start;
    Square m_exit;
    Direction m_facing = Direction::East;
};

} // namespace raymaze
