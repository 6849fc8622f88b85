#pragma once

#include "core/uncanny/Codes.h"
#include "core/uncanny/Exits.h"

namespace raymaze {

/// What a player can do on a board. The first four values match those of Direction.
enum class Move { Right, Down, Left, Up, Append, Reset };

constexpr Move moveTowards(Direction direction)
{
    return Move(direction);
}

constexpr std::optional<Direction> directionOf(Move move)
{
    return move < Move::Append ? std::optional(Direction(move)) : std::nullopt;
}

/// A part of a route: from one stop to the next.
struct Leg {
    Square from;
    Square to;
};

/// The way from some point of a game to its end, or the leg that cannot be walked.
struct Route {
    std::vector<Move> moves; ///< one shortest way, with every Append. Empty if there is none
    std::optional<Leg> blocked;

    bool exists() const { return !moves.empty(); }
    /// Counts the moves other than Appends.
    int steps() const;
    /// Lists each move other than an Append, with the tile that it leaves.
    std::vector<std::pair<Square, Direction>> stepsFrom(Square tile) const;
    /// Spells the moves with U, R, D and L, and A for Append.
    QString letters() const;
};

/// A board under its rules, with the exits and the code that follow from them.
struct Puzzle {
    /// The rules must have no mistakes.
    Puzzle(const Board& playedBoard, Ruleset rulesInForce);

    /// Returns the tile that must be appended next, after the given number of right Appends.
    Square stopAfter(int appended) const
    {
        return appended < code.sequence.size() ? code.sequence[appended] : board.goal;
    }

    Route routeFrom(Square position, int appended) const;
    Route solution() const { return routeFrom(board.start, 0); }

    Board board;
    Ruleset rules;
    Exits exits;
    Code code;
};

} // namespace raymaze
