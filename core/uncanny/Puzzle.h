#pragma once

#include "core/uncanny/MoveRules.h"
#include "core/uncanny/Situations.h"

namespace raymaze {

/// What a player can do on a board.
struct Move {
    enum class Kind { Go, Append, Reset };

    static constexpr Move between(Square from, Square to)
    {
        return {Kind::Go, to.x - from.x, to.y - from.y};
    }
    static constexpr Move towards(Direction side) { return between({}, Square{}.next(side)); }
    static constexpr Move append() { return {Kind::Append}; }
    static constexpr Move reset() { return {Kind::Reset}; }

    constexpr bool goes() const { return kind == Kind::Go; }
    /// Returns the tile that it leads to, which may lie off the board. Only a Go leads anywhere.
    constexpr Square from(Square tile) const { return {tile.x + dx, tile.y + dy}; }
    /// Returns nothing unless it is a step to a neighbour.
    constexpr std::optional<Direction> direction() const { return directionBetween({}, {dx, dy}); }
    bool operator==(const Move&) const = default;

    Kind kind = Kind::Go;
    int dx = 0;
    int dy = 0;
};

/// The way from some point of a game to its end.
struct Route {
    Square origin;
    /// One shortest way, with every Append. It is empty if there is none.
    std::vector<Move> moves;

    bool exists() const { return !moves.empty(); }
    /// Counts the moves other than Appends.
    int steps() const;
    /// Lists the origin, and the tile after each move other than an Append.
    std::vector<Square> path() const;
    /// Lists each move other than an Append, as the two tiles that it joins.
    std::vector<Leg> legs() const;
    /// Spells the moves with U, R, D and L, and A for Append. None of them may be a jump.
    QString letters() const;
};

/// A board under its rules, with the code that follows from them.
struct Puzzle {
    /// The rules must have no mistakes.
    Puzzle(const Board& playedBoard, Ruleset rulesInForce);

    /// Returns the tile that must be appended next, after the given number of right Appends.
    Square stopAfter(int appended) const
    {
        return appended < code.sequence.size() ? code.sequence[appended] : board.goal;
    }
    /// The result must not outlive the puzzle.
    MoveRules moveRules() const { return {board, rules}; }
    /// Returns the counters at the start, or zeros if one has no valid initial value.
    Counters initialCounters() const;
    Situation start() const { return {board.start, initialCounters()}; }
    TileSet exitsFrom(Square tile, Counters counters) const
    {
        return moveRules().exitsFrom(tile, counters);
    }
    /// Returns the situation after a move, or nothing if the move is refused.
    std::optional<Situation> after(Situation before, Square to) const;
    /// Returns every tile's exits. They tell all only if the rules have fixed steps.
    Exits fixedExits() const { return {board, rules}; }
    /// Returns one shortest solution.
    Route solution() const;

    Board board;
    Ruleset rules;
    Code code;
};

} // namespace raymaze
