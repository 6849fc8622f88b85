#pragma once

#include "core/uncanny/Progress.h"
#include "core/uncanny/Ruleset.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

#include <functional>

namespace raymaze {

struct BoardAnalysis;

/// Gives advice on the way through a board.
class MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    static TextSection nextMove(const Puzzle& puzzle, const Progress& progress);
    /// Says whether the board can still be finished, without giving the way away.
    static TextSection outlook(const Puzzle& puzzle, const Progress& progress);

    /// Says which move was undone or redone, and how things now stand.
    static QString retraced(Move move, bool isUndone, const Ruleset& rules, Situation now);
    /// Writes a whole solution: the board, its exits, its code, its route and its figures.
    static TextSections solution(const Puzzle& puzzle, const BoardAnalysis& analysis);

    /// Makes a table with a row for each tile of a solution, and the counters there.
    static TextSection::Table countersAlong(const Puzzle& puzzle, const Route& route);
    /// Spells a route by its letters, or by its tiles under rules that jump.
    static QString spelling(const Route& route, const Ruleset& rules);

private:
    static QString whyStuck(const Puzzle& puzzle, const Progress& progress);
};

} // namespace raymaze
