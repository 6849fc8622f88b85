#pragma once

#include "core/uncanny/UncannyGame.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

namespace raymaze {

/// Explains moves on a board, with its own numbers.
class MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    /// Why each exit of a tile is open or shut.
    static TextSection exits(const Puzzle& puzzle, Square tile);
    static TextSection nextMove(const Puzzle& puzzle, const Progress& progress);
    /// Whether only Reset can help now, without giving the way away.
    static TextSection outlook(const Puzzle& puzzle, const Progress& progress);

    /// A whole solution: the board, its exits, its code and its route.
    static TextSections solution(const Puzzle& puzzle);

private:
    static QString ruleHere(const Puzzle& puzzle, const BoardSums& sums, Square tile);
    static QString reason(const Puzzle& puzzle, const BoardSums& sums, Square tile, Direction side);
    static QString whyStuck(const Puzzle& puzzle, const Progress& progress, const Route& route);
};

} // namespace raymaze
