#pragma once

#include "core/board/Board.h"

#include <map>
#include <vector>

namespace raymaze {

enum class ExitMark { Open, Shut };

/// The exits that a player has marked, or has found, to be open or shut.
using ExitMarks = std::map<Leg, ExitMark>;

/// Tiles by their position in some order, counted from 1.
using TileOrder = std::map<int, Square>;

/// What a player has written on a board. Nothing checks whether it is right.
struct PencilMarks {
    static constexpr int lastNumber = 99;
    static constexpr int lastLetter = 26;

    static QChar letter(int place) { return QChar(u'A' + place - 1); }

    /// Cycles a mark from none to open, to shut and back to none. Returns the new mark.
    std::optional<ExitMark> cycleExit(Leg exit);
    /// These give a tile the first unused number or letter, and return its position. A tile can
    /// have many numbers, but only one letter.
    std::optional<int> addNumber(Square tile);
    std::optional<int> addLetter(Square tile);
    void erase(Square tile);

    std::vector<int> numbersOn(Square tile) const;
    QString letterOn(Square tile) const;

    bool operator==(const PencilMarks&) const = default;

    ExitMarks exits;
    /// The player numbers tiles to note the sequence.
    TileOrder numbers;
    /// The player letters tiles to note the Playfair squares of 5x5 and the labels of 6x6.
    TileOrder letters;
};

std::optional<ExitMark> markOf(const ExitMarks& marks, Leg exit);

} // namespace raymaze
