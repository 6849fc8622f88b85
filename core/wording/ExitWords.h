#pragma once

#include "core/uncanny/Puzzle.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

namespace raymaze {

/// Explains where one can go from a tile, with the board's own numbers.
class ExitWords {
    Q_DECLARE_TR_FUNCTIONS(ExitWords)

public:
    /// The puzzle must outlive this.
    ExitWords(const Puzzle& puzzle, Square tile, Counters counters);

    /// Says why each way out is open or shut. Of the shut jumps, which may be many, it explains
    /// only the one to `asked`, or else the first.
    TextSection explanation(std::optional<Square> asked = {}) const;
    /// Does the same, but works a formula out even where a player would get only its wording.
    TextSection explanationForAuthor() const;
    /// Says in one sentence which rule or counter refuses the move to a tile of the board.
    QString refusal(Square to) const;
    /// Names the ways that are open, as in "up, left" or "A1, C3".
    QString openWays() const;

    /// Names a step by its direction, and a jump by the tile that it leads to.
    static QString nameOf(Leg move);

private:
    QString builtInRule(const BoardSums& sums) const;
    QString builtInReason(const BoardSums& sums, Direction side) const;
    TextSection ownExplanation(const OwnType& type, TextSection section,
                               std::optional<Square> asked, bool isForAuthor) const;
    TextSection explanation(std::optional<Square> asked, bool isForAuthor) const;
    std::vector<Square> tilesToExplain(std::optional<Square> asked) const;
    TextSection::Table ways(const std::vector<Square>& tiles,
                            const std::function<QString(Square)>& why) const;
    QString verdict(Square to) const;
    QString pickRule() const;
    QString factsOf(Square next) const;
    QString gapTo(Square next, FormulaNumber target) const;

    const Puzzle& m_puzzle;
    const Board& m_board;
    Square m_tile;
    Counters m_counters;
    const TileType& m_type;
    MoveReach m_reach;
    /// The tiles that the type opens, and those of them that the counters allow too.
    TileSet m_chosen;
    TileSet m_open;
};

} // namespace raymaze
