#pragma once

#include "core/base/Records.h"
#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/Definitions.h"
#include "core/uncanny/PencilMarks.h"
#include "core/uncanny/Progress.h"

#include <vector>

namespace raymaze {

/// The moves, Appends and Resets of the current attempt, for undo and redo. Strikes are no part of
/// it, and so are never taken back.
struct MoveHistory {
    /// Where a player stands, and what they have appended.
    struct Standing {
        Square position;
        std::vector<Square> appended;

        bool operator==(const Standing&) const = default;
    };

    /// Plays a move, and keeps it. An attempt that ends takes its history with it.
    MoveResult play(const Puzzle& puzzle, Progress& progress, Move move);
    /// These return the move, or nothing if there is none.
    std::optional<Move> undo(const Puzzle& puzzle, Progress& progress);
    std::optional<Move> redo(const Puzzle& puzzle, Progress& progress);

    /// Whether all its moves can be played, and those that are done lead to that progress.
    bool fits(const Puzzle& puzzle, const Progress& progress) const;

    bool operator==(const MoveHistory&) const = default;

    /// Before the first move that is kept. It means nothing while there are no moves.
    Standing origin;
    std::vector<Move> done;
    /// The next to redo comes last.
    std::vector<Move> undone;
};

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
