#pragma once

#include "core/base/Enums.h"
#include "core/board/Board.h"

namespace raymaze {

/// The tiles among which a type chooses: the four neighbours, or those that a chess piece reaches
/// on an empty board.
enum class MoveReach { Step, King, Knight, Rook, Bishop, Queen };

inline constexpr EnumNames<MoveReach, 6> moveReachNames{
    {"step", "king", "knight", "rook", "bishop", "queen"}};

constexpr bool isWithinReach(MoveReach reach, Square from, Square to)
{
    const int across = std::max(from.x - to.x, to.x - from.x);
    const int down = std::max(from.y - to.y, to.y - from.y);
    const bool isStraight = (across == 0) != (down == 0);
    const bool isDiagonal = across == down && across != 0;
    switch (reach) {
    case MoveReach::Step: return across + down == 1;
    case MoveReach::King: return std::max(across, down) == 1;
    case MoveReach::Knight: return across * down == 2;
    case MoveReach::Rook: return isStraight;
    case MoveReach::Bishop: return isDiagonal;
    case MoveReach::Queen: return isStraight || isDiagonal;
    }
    return false;
}

inline TileSet tilesWithinReach(MoveReach reach, const Board& board, Square from)
{
    using ByTile = std::array<TileSet, Board::maxTiles>;
    using BySize = std::array<ByTile, boardSizes.size()>;
    static const auto table = [] {
        std::array<BySize, moveReachNames.spellings.size()> sets{};
        for (const MoveReach each : moveReachNames.values()) {
            for (const int size : boardSizes) {
                const Board empty{.size = size};
                ByTile& byTile = sets[int(each)][size - boardSizes.front()];
                for (const Square one : empty.tiles()) {
                    for (const Square other : empty.tiles())
                        byTile[empty.indexOf(one)] |=
                            isWithinReach(each, one, other) ? empty.setOf(other) : 0;
                }
            }
        }
        return sets;
    }();
    return table[int(reach)][board.size - boardSizes.front()][board.indexOf(from)];
}

} // namespace raymaze
