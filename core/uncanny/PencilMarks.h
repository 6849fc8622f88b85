#pragma once

#include "core/board/Board.h"

#include <map>
#include <vector>

namespace raymaze {

enum class ExitMark { Open, Shut };

/// What a player thinks, or has found, of the ways out of tiles.
using ExitMarks = std::map<std::pair<Square, Direction>, ExitMark>;

/// Tiles by a place in some order, counted from 1.
using TileOrder = std::map<int, Square>;

/// What a player has written on a board. Nothing checks whether it is right.
struct PencilMarks {
    static constexpr int lastNumber = 99;
    static constexpr int lastLetter = 26;

    static QChar letter(int place) { return QChar(u'A' + place - 1); }

    /// From unmarked to open, to shut, and to unmarked again.
    std::optional<ExitMark> cycleExit(Square tile, Direction side);
    /// These write the first one that no tile has, and return its place. A tile has any count of
    /// numbers, but one letter.
    std::optional<int> addNumber(Square tile);
    std::optional<int> addLetter(Square tile);
    void erase(Square tile);

    std::vector<int> numbersOn(Square tile) const;
    /// Empty if it has none.
    QString letterOn(Square tile) const;

    bool operator==(const PencilMarks&) const = default;

    ExitMarks exits;
    /// For the sequence.
    TileOrder numbers;
    /// For the squares of 5x5 and the labels of 6x6.
    TileOrder letters;
};

std::optional<ExitMark> markOf(const ExitMarks& marks, Square tile, Direction side);

} // namespace raymaze
