#pragma once

#include "core/wording/CodeWords.h"

#include <QCoreApplication>

namespace raymaze {

struct BoardDefinition;

/// Compares an answer to a board with the right one.
class AnswerWords {
    Q_DECLARE_TR_FUNCTIONS(AnswerWords)

public:
    /// The first place where the tiles appended, of which there is at least one, leave the
    /// sequence. It gives no more away.
    static Explanation firstMistake(const Puzzle& puzzle, const std::vector<Square>& answer);
    /// How a board from the original module's log differs from what the module wanted. Empty for
    /// any other board.
    static QStringList againstLog(const BoardDefinition& definition);
    /// Whether that is more than a general warning.
    static bool differsFromLog(const BoardDefinition& definition);

private:
    static QString whyTile(const Puzzle& puzzle, int index, Square given);
    static QString whyNearest(const Puzzle& puzzle, int index, Square given);
};

} // namespace raymaze
