#pragma once

#include "core/uncanny/Codes.h"
#include "core/uncanny/Exits.h"

namespace raymaze {

/// The first four are the Directions.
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

/// The way from some point of a game to its end, or what bars it.
struct Route {
    std::vector<Move> moves; ///< one shortest way, with every Append. Empty if there is none
    std::optional<Leg> blocked;

    bool exists() const { return !moves.empty(); }
    /// Not counting the Appends.
    int steps() const;
    /// Each move but the Appends, with the tile that it leaves.
    std::vector<std::pair<Square, Direction>> stepsFrom(Square tile) const;
    /// U, R, D, L and A.
    QString letters() const;
};

/// A board under its rules, with all that follows from the two.
struct Puzzle {
    /// The rules must have no mistakes.
    Puzzle(const Board& playedBoard, Ruleset rulesInForce);

    /// The tile that the next Append belongs on, after that many right ones.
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
