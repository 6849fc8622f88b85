#pragma once

#include "core/uncanny/Puzzle.h"

#include <set>

namespace raymaze {

/// The figures that say how good a board is.
struct BoardFigures {
    /// Estimates the work of solving: the more decisions on the way and the more there is to search
    /// in vain, the more. It is 0 for an unsolvable board.
    qint64 effort() const;
    /// Returns a number from 1 up, which rises by one each time that the effort doubles.
    int grade() const;

    /// Missing if the board is unsolvable.
    std::optional<ShortestSolutions> shortest;
    int situations = 0;
    /// The situations that cannot lead to a win.
    int traps = 0;
};

/// What the search over a board's situations has found.
struct BoardAnalysis {
    /// Why there is no route.
    enum class Obstacle {
        NoSequence,
        NoInitialValue,
        TooManySituations,
        TooManyOperations,
        BlockedLeg,
        FinishNeverHolds, ///< although the goal can be reached with all appended
    };

    static BoardAnalysis of(const Puzzle& puzzle);
    /// Analyses the rest of a game. The route leads on from that situation.
    static BoardAnalysis of(const Puzzle& puzzle, Situation origin);

    /// Checks whether the search was given up at one of its limits.
    bool isCutShort() const
    {
        return obstacle == Obstacle::TooManySituations || obstacle == Obstacle::TooManyOperations;
    }

    Route route;
    std::optional<Obstacle> obstacle;
    /// The first leg that cannot be walked, if that is the obstacle.
    Leg blocked;
    /// Missing unless the search could be made to its end.
    std::optional<BoardFigures> figures;
    /// The tiles on which some situation is a trap, and those on which some situation is not.
    TileSet trapTiles = 0;
    TileSet hopefulTiles = 0;
    /// The moves of other shortest solutions that the route does not make.
    std::set<Leg> rivalMoves;
};

} // namespace raymaze
