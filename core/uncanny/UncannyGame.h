#pragma once

#include "core/base/Daily.h"
#include "core/base/Records.h"
#include "core/uncanny/BoardLength.h"
#include "core/uncanny/Definitions.h"
#include "core/uncanny/MoveHistory.h"
#include "core/uncanny/PencilMarks.h"
#include "core/uncanny/Progress.h"

namespace raymaze {

inline QString recordNameOfPackBoard(const QString& contentKey, bool isAssisted)
{
    return "uncanny/board/" + contentKey + (isAssisted ? assistedSuffix : "");
}

/// A board in play, with all that is kept of it from one start of the program to the next.
struct UncannyGame {
    BoardDefinition definition;
    Progress progress{definition.board.start};
    /// It was generated for this game, so the player cannot have seen it before.
    bool isFresh = false;
    bool isGuided = false;
    bool isAssisted = false;
    int ticks = 0;
    QString notes;
    /// What the board was generated from, if it was.
    std::optional<Seed> seed;
    std::optional<Daily> daily;
    /// The board's key among the itemKeys() of a pack, if it is played as such an item.
    QString packItem;
    /// What was asked of the generator, if anything.
    std::optional<BoardLength> length;
    MoveHistory history;
    PencilMarks pencil;
    /// The exits that the player has taken, or been refused.
    ExitMarks triedExits;
    /// The last answer that was judged wrong, up to the Append that had it judged.
    std::vector<Square> wrongAnswer;

    /// The same board from its start. The player has seen it now.
    UncannyGame restarted() const;

    /// Plays a move, and remembers what the player may want to know of it later.
    MoveResult play(const Puzzle& puzzle, Move move);

    /// A pack's board has a record of its own. Of the others, only a fresh board of a built-in
    /// ruleset, under the plain ruleseed, has one.
    std::optional<QString> recordName() const;

    bool operator==(const UncannyGame&) const = default;
};

} // namespace raymaze
