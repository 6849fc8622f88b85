#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

/// All that decides where a player can go next.
struct MazeState {
    Square square;
    KeyRing keys;

    friend constexpr bool operator==(MazeState, MazeState) = default;
};

struct MazeMove {
    Direction direction;
    MazeState to;
};

/// At most one move in each direction, so the list needs no allocation.
class MazeMoves {
public:
    void add(MazeMove move) { m_moves[m_count++] = move; }
    const MazeMove* begin() const { return m_moves.data(); }
    const MazeMove* end() const { return m_moves.data() + m_count; }

private:
    std::array<MazeMove, allDirections.size()> m_moves;
    std::size_t m_count = 0;
};

/// The rules of moving through a maze, for every search: validation, par, hints, the bot, a robot's
/// chase and the editor's overlays. Searches must not assume that a move can be taken back, or that
/// it ends on a neighbouring square. The order is that of allDirections, and stored runs depend on
/// it.
inline MazeMoves movesFrom(const Maze& maze, MazeState from)
{
    MazeMoves moves;
    for (const Direction direction : allDirections) {
        const Square square = from.square.next(direction);
        const SquareKind kind = maze.at(square);
        if (!canEnter(kind, from.keys))
            continue;
        const std::optional<KeyColour> key = keyColour(kind);
        moves.add({direction, {square, key ? from.keys.with(*key) : from.keys}});
    }
    return moves;
}

} // namespace raymaze
