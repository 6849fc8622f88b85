#pragma once

#include "core/base/Grid.h"

#include <QString>

#include <bit>
#include <optional>
#include <vector>

namespace raymaze {

inline constexpr std::array boardSizes{3, 4, 5, 6, 7, 8};
/// The sizes that have a built-in code.
inline constexpr std::array usualBoardSizes{4, 5, 6};

constexpr bool isUsualBoardSize(int size)
{
    return size >= usualBoardSizes.front() && size <= usualBoardSizes.back();
}

/// Up, right, down, left: the order in which a tile's exits are always given.
inline constexpr std::array boardDirections{Direction::North, Direction::East, Direction::South,
                                            Direction::West};

/// One bit for each tile, in reading order.
using TileSet = std::uint64_t;

/// The digits of an Uncanny board, with its start and its goal. A tile's place is a Square.
struct Board {
    static constexpr int maxSize = boardSizes.back();
    static constexpr int maxTiles = maxSize * maxSize;

    int size = usualBoardSizes.front();
    std::array<std::uint8_t, maxTiles> digits{}; ///< in reading order
    Square start;
    Square goal;

    int tileCount() const { return size * size; }
    SquareRange tiles() const { return {size, size}; }
    bool contains(Square tile) const
    {
        return tile.x >= 0 && tile.y >= 0 && tile.x < size && tile.y < size;
    }
    int indexOf(Square tile) const { return tile.y * size + tile.x; }
    Square tileAt(int index) const { return {index % size, index / size}; }
    TileSet setOf(Square tile) const { return TileSet(1) << indexOf(tile); }
    TileSet allTiles() const { return ~TileSet(0) >> (maxTiles - tileCount()); }
    int at(Square tile) const { return digits[indexOf(tile)]; }
    bool isIn(Square tile, TileSet set) const { return contains(tile) && (set & setOf(tile)) != 0; }
    /// Lists the tiles of a set in reading order.
    std::vector<Square> tilesIn(TileSet set) const
    {
        std::vector<Square> listed;
        for (; set != 0; set &= set - 1)
            listed.push_back(tileAt(std::countr_zero(set)));
        return listed;
    }

    bool operator==(const Board&) const = default;
};

/// A way from one tile to another: a single move, or the part of a route between two stops.
struct Leg {
    Square from;
    Square to;

    auto operator<=>(const Leg&) const = default;
};

/// Counts the tiles whose digits differ between two boards of one size.
inline int digitsChanged(const Board& a, const Board& b)
{
    int count = 0;
    for (int index = 0; index < a.tileCount(); ++index)
        count += a.digits[index] != b.digits[index] ? 1 : 0;
    return count;
}

/// Names a tile by its column letter and row number. A1 is the top left.
inline QString tileName(Square tile)
{
    return QChar(u'A' + tile.x) + QString::number(tile.y + 1);
}

/// Returns a text such as "A1 ... D4", for a message about an invalid tile name.
inline QString rangeOfTileNames(const Board& board)
{
    return "A1 ... " + tileName({board.size - 1, board.size - 1});
}

/// Finds a tile by its name, ignoring letter case.
inline std::optional<Square> tileNamed(QStringView name, const Board& board)
{
    for (const Square tile : board.tiles()) {
        if (name.trimmed().compare(tileName(tile), Qt::CaseInsensitive) == 0)
            return tile;
    }
    return std::nullopt;
}

constexpr char16_t letterOf(Direction direction)
{
    return u"RDLU"[int(direction)];
}

} // namespace raymaze
