#pragma once

#include "core/uncanny/BoardHighlight.h"
#include "core/wording/TextSection.h"

#include <QCoreApplication>

#include <functional>
#include <span>

namespace raymaze {

/// A step of an explanation, with what it points at.
struct Explanation {
    TextSection text;
    BoardHighlight highlight;
};

using Explanations = QList<Explanation>;

/// Shows how a board's code and sequence come about, step by step, with its own numbers.
class CodeWords {
    Q_DECLARE_TR_FUNCTIONS(CodeWords)

public:
    static Explanations steps(const Puzzle& puzzle);
    /// Returns the text of the steps, without their highlights.
    static TextSections working(const Puzzle& puzzle);

    /// Makes a table with a text for each tile, under column letters and beside row numbers.
    static TextSection::Table grid(const Board& board,
                                   const std::function<QString(Square)>& textOf);
    static QString tileNames(std::span<const Square> tiles);

private:
    static Explanations ownCode(const Board& board, const OwnCode& rule, const Code& code);
    static Explanation nearestTiles(const Board& board, const Code& code);
    static Explanations bits(const Board& board, const BitsCode& code);
    static Explanations playfair(const Board& board, const PlayfairCode& code);
    static Explanations labels(const Puzzle& puzzle, const LabelCode& code);
    static Explanation sequence(const Board& board, const Code& code, const QString& how);
};

} // namespace raymaze
