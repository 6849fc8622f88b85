#pragma once

#include "core/uncanny/Puzzle.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

#include <functional>
#include <span>

namespace raymaze {

/// Shows how a board's code and sequence come about, step by step, with its own numbers.
class CodeWords {
    Q_DECLARE_TR_FUNCTIONS(CodeWords)

public:
    static TextSections working(const Puzzle& puzzle);

    /// A text for each tile, under column letters and beside row numbers.
    static TextSection::Table grid(const Board& board,
                                   const std::function<QString(Square)>& textOf);
    static QString tileNames(std::span<const Square> tiles);

private:
    static TextSections ownCode(const Board& board, const Formula& formula, const Code& code);
    static TextSection nearestTiles(const Board& board, const Code& code);
    static TextSections bits(const Board& board, const BitsCode& code);
    static TextSections playfair(const Board& board, const PlayfairCode& code);
    static TextSections labels(const Puzzle& puzzle, const LabelCode& code);
    static TextSection sequence(const Board& board, const Code& code, const QString& how);
};

} // namespace raymaze
