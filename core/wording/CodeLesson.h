#pragma once

#include "core/wording/CodeWords.h"

namespace raymaze {

/// Teaches a built-in code on one board, in steps of a sentence or two that point at its tiles.
class CodeLesson {
    Q_DECLARE_TR_FUNCTIONS(CodeLesson)

public:
    /// The board must have a built-in code, and a sequence.
    static Explanations steps(const Puzzle& puzzle);

private:
    static Explanations bits(const Board& board, const BitsCode& code);
    static Explanations playfair(const Board& board, const Ruleset& rules);
    static Explanation playfairPair(const PlayfairCode& code, int first, const QString& heading);
    static Explanations otherPairs(const Board& board, const Ruleset& rules);
    static Explanations labels(const Board& board, const LabelCode& code);
};

} // namespace raymaze
