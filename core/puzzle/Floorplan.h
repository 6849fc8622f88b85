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
    };

    /// Lays out connected rooms without pieces. The start faces the exit along a straight way.
    Floorplan(int roomsASide, int rooms, Random& random);

    Slot& operator[](Square place) { return m_slots[place]; }
    Slot at(Square place) const { return m_slots.valueOr(place, {}); }
    SquareRange places() const { return m_slots.squares(); }
    bool isRoom(Square place) const { return isCell(place) && at(place).kind != SquareKind::Wall; }
    /// Checks whether a place lies between two rooms, with or without a way.
    bool isBetweenRooms(Square place) const;
    /// Checks whether a way lies on the line of sight from the start to the exit.
    bool showsExit(Square way) const;
    int countWays(Square room) const;
    /// Counts the slots of a kind. Switches and barriers are counted in one channel.
    int count(SquareKind kind, Channel channel = Channel::First) const;

    /// Returns the maze, with three squares a side for a room.
    Maze build() const;
    /// Returns the maze without unused rows and columns, and with a look, landmarks, treasure and a
    /// secret. None of those changes a route.
    Maze furnish(const std::vector<Square>& route, Random& random) const;
    /// Returns the place of a square of the built maze.
    static Square placeOf(Square square);

private:
    /// An empty room with two ways is built as a corridor.
    bool isCorridor(Square room) const;
    /// Returns the square on which the piece, the key, the start or the exit of a room stands.
    Square standIn(Square room) const;
    void addLandmarks(Maze& maze, Random& random) const;
    void hideTreasure(Maze& maze, const std::vector<Square>& route, Random& random) const;

    Grid<Slot> m_slots;
    Square m_start;
    Square m_exit;
    Direction m_facing = Direction::East;
};

} // namespace raymaze
