#pragma once

#include "core/uncanny/Ruleset.h"

namespace raymaze {

/// The sums of a board that the built-in tile types depend on.
struct BoardSums {
    explicit BoardSums(const Board& board);

    /// Returns the number whose last digit is a type's target, before the offset is added.
    int baseOf(MoveType type, Square tile) const;

    int size;
    int goalDigit;
    int total = 0;
    int centre = 0;
    int cornerSum = 0;
    std::array<int, 4> borders{}; ///< the sum of the outermost line in each Direction
    std::array<int, Board::maxSize> rows{};
    std::array<int, Board::maxSize> columns{};
    std::array<int, 4> corners; ///< their digits, in reading order
    TileSet cornerPlaces = 0;
};

constexpr bool hasTarget(MoveType type)
{
    return type != MoveType::Border && type != MoveType::Corners;
}

int targetOf(const BoardSums& sums, const Ruleset& rules, MoveType type, Square tile);

/// Checks whether the border type picks a direction, even if that leads off the board.
bool bordersPick(const BoardSums& sums, Pick pick, Direction side);

/// Which neighbours may be entered from each tile of a board, as sets that the generator can search
/// fast. A tile whose type jumps or reads a counter has none here: MoveRules knows all types.
class Exits {
public:
    /// The rules must have no mistakes.
    Exits(const Board& board, const Ruleset& rules);

    /// Spells a tile's exits, as in "UDL".
    QString letters(Square tile) const;
    /// Returns every tile that is one move from any of the given ones.
    TileSet stepFrom(TileSet tiles) const
    {
        return (tiles & m_open[int(Direction::East)]) << 1 |
               (tiles & m_open[int(Direction::West)]) >> 1 |
               (tiles & m_open[int(Direction::South)]) << m_size |
               (tiles & m_open[int(Direction::North)]) >> m_size;
    }

    /// Counts the fewest moves from one tile to another, if there is a way.
    std::optional<int> distance(Square from, Square to) const;

private:
    int m_size;
    std::array<TileSet, 4> m_open{};
};

} // namespace raymaze
