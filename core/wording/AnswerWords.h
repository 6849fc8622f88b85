#pragma once

#include "core/wording/CodeWords.h"

#include <QCoreApplication>

namespace raymaze {

struct BoardDefinition;

/// Compares an answer to a board with the right one.
class AnswerWords {
    Q_DECLARE_TR_FUNCTIONS(AnswerWords)

public:
    /// Explains where an answer first leaves the sequence, and gives no more away. The answer must
    /// not be empty.
    static Explanation firstMistake(const Puzzle& puzzle, const std::vector<Square>& answer);
    /// Checks whether a wrong answer had the right tiles, and failed only by the ruleset's
    /// `finish`.
    static bool isOnlyUnfinished(const Puzzle& puzzle, const std::vector<Square>& answer);

    /// Compares a board from the original module's log with what the module wanted. Returns nothing
    /// for any other board.
    static QStringList againstLog(const BoardDefinition& definition);
    /// Checks whether the log's sequence differs from the one that Raymaze finds.
    static bool differsFromLog(const BoardDefinition& definition);

private:
    static QString whyTile(const Puzzle& puzzle, int index, Square given);
    static QString whyNearest(const Puzzle& puzzle, int index, Square given);
};

} // namespace raymaze
