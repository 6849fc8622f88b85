#pragma once

#include "core/uncanny/Puzzle.h"

#include <map>
#include <vector>

namespace raymaze {

/// What an explanation points at on the board.
struct BoardHighlight {
    /// A rectangle of tiles.
    struct Area {
        Square first;
        Square last;
        /// A text such as the sum of the tiles. It may be empty.
        QString caption;
        /// The side of the board at which the caption stands, if it has a fixed one.
        std::optional<Direction> edge;

        bool contains(Square tile) const
        {
            return tile.x >= first.x && tile.x <= last.x && tile.y >= first.y && tile.y <= last.y;
        }
        int sumOn(const Board& board) const;
        bool operator==(const Area&) const = default;
    };

    /// Highlights a tile's exits, and the tiles that decide them.
    static BoardHighlight ofExits(const Puzzle& puzzle, Square tile, Counters counters);
    /// Labels each tile of the sequence with its positions in the sequence.
    static BoardHighlight ofSequence(const Code& code);

    bool operator==(const BoardHighlight&) const = default;

    std::vector<Area> areas;
    std::map<Square, QString> labels;
    /// The tile whose exits are shown.
    std::optional<Square> exitsOf;
    /// The tiles within its reach, and those of them that it opens.
    TileSet withinReach = 0;
    TileSet open = 0;
};

} // namespace raymaze
