#pragma once

#include "core/formula/Evaluation.h"
#include "core/uncanny/Exits.h"

namespace raymaze {

/// A counter that would lose its value or leave its range.
struct CounterFault {
    int index = 0;
    std::optional<FormulaNumber> value;
};

/// Applies a ruleset's types, counters and finish to one board. It keeps what it has worked out,
/// so a search uses one for all its questions.
class MoveRules {
public:
    /// The rules must have no mistakes. They and the board must outlive this.
    MoveRules(const Board& board, const Ruleset& rules);

    Result<Counters, CounterFault> initialCounters() const;
    /// Returns the tiles that the type of `from` opens. A counter may still refuse the move.
    TileSet chosenFrom(Square from, Counters counters);
    /// Returns the counters after a move that the type allows.
    Result<Counters, CounterFault> countersAfter(Square from, Square to, Counters counters);
    /// Returns the tiles that can be entered, by both the type and the counters.
    TileSet exitsFrom(Square from, Counters counters);
    /// Returns nothing for a type without a target, and for a formula without a value.
    std::optional<FormulaNumber> targetAt(Square tile, Counters counters);
    /// Checks the ruleset's `finish`, if it has one.
    bool mayFinish(Counters counters);

    /// Counts the formulas that have been worked out so far, as a measure of work.
    qint64 evaluations() const { return m_evaluations; }
    /// Counts the operations within them.
    qint64 operations() const;

private:
    Evaluation& evaluationOn(Square tile, Counters counters);
    TileSet chosenByOwnType(const OwnType& type, Square from, Counters counters);
    TileSet closestTo(FormulaNumber target, TileSet candidates) const;
    TileSet fixedStepsFrom(Square from);

    const Board& m_board;
    const Ruleset& m_rules;
    /// Null for a digit whose type is built in.
    ForEachDigit<const OwnType*> m_ownTypes{};
    /// One for each own type of the ruleset.
    std::vector<Evaluation> m_typeFormulas;
    std::vector<Evaluation> m_updates;
    std::optional<Evaluation> m_finish;
    std::optional<Exits> m_fixedSteps;
    /// The tiles whose choice reads no counter, and has been worked out.
    TileSet m_known = 0;
    std::array<TileSet, Board::maxTiles> m_chosen{};
    qint64 m_evaluations = 0;
};

} // namespace raymaze
