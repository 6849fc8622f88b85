#pragma once

#include "core/uncanny/Progress.h"
#include "core/world/World.h"

namespace raymaze {

/// A board as a place to walk in. Each tile is a room. The doorways that the rules refuse are shut,
/// though they look like the others.
class Rooms {
public:
    static constexpr int roomSide = 3;
    static constexpr int pitch = roomSide + 1;

    /// The puzzle must outlive the rooms, and its rules must not jump.
    Rooms(const Puzzle& puzzle, const Progress& progress, Direction facing);

    static Square middleOf(Square tile)
    {
        return {tile.x * pitch + pitch / 2, tile.y * pitch + pitch / 2};
    }
    /// Returns the tile of the room that a square is in.
    static Square tileOf(Square square) { return {square.x / pitch, square.y / pitch}; }

    const World& world() const { return m_world; }

    /// Puts the player into the middle of their room, in line with all its doorways.
    void enter(const Progress& progress, Direction facing);

    /// Advances by one tick. Returns the move that the player has made by walking through a
    /// doorway, or tried by walking into a shut one. It counts once, until they step out again.
    std::optional<Direction> advance(Command command);

private:
    Square doorway(Direction side) const { return middleOf(m_tile).next(side).next(side); }
    void setTile(Square tile, Counters counters);
    bool isOpen(Direction side) const { return m_puzzle.board.isIn(m_tile.next(side), m_exits); }

    const Puzzle& m_puzzle;
    World m_world;
    Square m_tile;
    Counters m_counters{};
    TileSet m_exits = 0;
    bool m_hasUsedDoorway = false;
};

} // namespace raymaze
