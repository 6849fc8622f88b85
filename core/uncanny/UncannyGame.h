#pragma once

#include "core/base/Daily.h"
#include "core/base/Records.h"
#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/Definitions.h"
#include "core/uncanny/LogicMazes.h"
#include "core/uncanny/PencilMarks.h"
#include "core/uncanny/Progress.h"

#include <vector>

namespace raymaze {

/// The moves, Appends and Resets of the current attempt, for undo and redo. Strikes are no part of
/// it, and so are never taken back.
struct MoveHistory {
    /// Where a player stands, what they have appended, and what the counters show.
    struct Standing {
        Square position;
        std::vector<Square> appended;
        std::optional<Counters> counters;

        bool operator==(const Standing&) const = default;
    };

    /// Plays a move and records it. The history is cleared when an attempt fails.
    MoveResult play(const Puzzle& puzzle, Progress& progress, Move move);
    /// These return the move that was undone or redone, or nothing if there is none.
    std::optional<Move> undo(const Puzzle& puzzle, Progress& progress);
    std::optional<Move> redo(const Puzzle& puzzle, Progress& progress);

    /// Checks that all moves can be played, and that those that are done lead to where `progress`
    /// stands. If so, it sets the counters of `progress`, which files do not store.
    bool restore(const Puzzle& puzzle, Progress& progress) const;
    /// Lists the tiles that have led to `progress`, since the start or the last Reset.
    std::vector<Square> pathTo(const Progress& progress) const;

    bool operator==(const MoveHistory&) const = default;

    /// The standing before the first recorded move. It means nothing while there are no moves.
    Standing origin;
    std::vector<Move> done;
    /// The next to redo comes last.
    std::vector<Move> undone;
};

inline QString recordNameOfPackBoard(const QString& contentKey, bool isAssisted)
{
    return "uncanny/board/" + contentKey + (isAssisted ? assistedSuffix : "");
}

/// A board in play, with everything that is saved when the player leaves it.
struct UncannyGame {
    BoardDefinition definition;
    Progress progress{definition.board.start};
    /// The board was generated for this game, so the player cannot have seen it before.
    bool isFresh = false;
    bool isGuided = false;
    bool isAssisted = false;
    int ticks = 0;
    QString notes;
    /// Set if the board was generated.
    std::optional<Seed> seed;
    std::optional<Daily> daily;
    /// The board's key among the itemKeys() of a pack, if it is played as such an item.
    QString packItem;
    /// The length that the generator was asked for, if any.
    std::optional<BoardLength> length;
    /// Set if the board was generated as one of the built-in logic mazes.
    std::optional<LogicCourse> logic;
    MoveHistory history;
    PencilMarks pencil;
    /// The exits that the player has taken, or been refused whatever the counters show.
    ExitMarks triedExits;
    /// The tiles of the last wrong answer, up to and including the Append that was judged.
    std::vector<Square> wrongAnswer;

    /// Starts the same board again. It is no longer fresh, because the player has seen it.
    UncannyGame restarted() const;

    /// Plays a move, and records it in the history, the tried exits and the wrong answer.
    MoveResult play(const Puzzle& puzzle, Move move);

    /// Returns the name of the game's record. A pack's board always has one. Any other board has
    /// one only if it is fresh, and a built-in logic maze or under a built-in ruleset with the
    /// plain ruleseed.
    std::optional<QString> recordName() const;
    /// Reverses recordName(), except for a pack's board. The game has only what its name tells, and
    /// no digits.
    static std::optional<UncannyGame> outlineOfRecord(const QString& name);

    bool operator==(const UncannyGame&) const = default;
};

} // namespace raymaze
