#pragma once

#include "core/uncanny/Progress.h"
#include "core/world/World.h"

namespace raymaze {

/// A board as a place to walk in. Each tile is a room, and the doorways that its rule refuses
/// are shut, though they look like the others.
class Rooms {
public:
    static constexpr int roomSide = 3;
    static constexpr int pitch = roomSide + 1;

    /// The puzzle must outlive the rooms.
    Rooms(const Puzzle& puzzle, Square tile, Direction facing);

    static Square middleOf(Square tile)
    {
        return {tile.x * pitch + pitch / 2, tile.y * pitch + pitch / 2};
    }
    /// For a square inside a room.
    static Square tileOf(Square square) { return {square.x / pitch, square.y / pitch}; }

    const World& world() const { return m_world; }

    /// Puts the player into the middle of a room, in line with all its doorways.
    void enter(Square tile, Direction facing);

    /// One tick. Gives the move that the player has made by walking through a doorway, or tried to
    /// make by walking into a shut one. That counts once, until they have stepped out of it again.
    std::optional<Direction> advance(Command command);

private:
    Square doorway(Direction side) const { return middleOf(m_tile).next(side).next(side); }
    void setTile(Square tile);

    const Puzzle& m_puzzle;
    World m_world;
    Square m_tile;
    bool m_hasUsedDoorway = false;
};

} // namespace raymaze
