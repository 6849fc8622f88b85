#pragma once

#include "core/uncanny/Progress.h"
#include "core/uncanny/Ruleset.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

#include <functional>

namespace raymaze {

/// Explains moves on a board, with its own numbers.
class MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    /// Explains why each exit of a tile is open or shut.
    static TextSection exits(const Puzzle& puzzle, Square tile);
    static TextSection nextMove(const Puzzle& puzzle, const Progress& progress);
    /// Says whether the board can still be finished, without giving the way away.
    static TextSection outlook(const Puzzle& puzzle, const Progress& progress);

    /// Says which move was undone or redone, and where the player now stands.
    static QString retraced(Move move, bool isUndone, Square position);
    /// Writes a whole solution: the board, its exits, its code and its route.
    static TextSections solution(const Puzzle& puzzle);

private:
    static QString ruleHere(const Puzzle& puzzle, const BoardSums& sums, Square tile);
    static QString reason(const Puzzle& puzzle, const BoardSums& sums, Square tile, Direction side);
    static TextSection::Table ways(const Puzzle& puzzle, Square tile,
                                   const std::function<QString(Direction)>& why);
    static TextSection ownExits(const Puzzle& puzzle, Square tile, const OwnType& type,
                                TextSection section);
    static QString pickRule(Pick pick);
    static QString gapTo(const Board& board, Square next, FormulaNumber target);
    static QString whyStuck(const Puzzle& puzzle, const Progress& progress, const Route& route);
};

/// Sums up each type of a ruleset, and each size's code, in one line.
class LegendWords {
    Q_DECLARE_TR_FUNCTIONS(LegendWords)

public:
    struct Line {
        std::vector<int> digits;
        QString name;
        QString rule;
    };

    static std::vector<Line> types(const Ruleset& rules, int size);
    /// Says what a player has to work out for the code of one size.
    static QString code(const Ruleset& rules, int size);

private:
    static QString rule(const Ruleset& rules, MoveType type, int size);
};

} // namespace raymaze
