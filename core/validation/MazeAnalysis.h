#pragma once

#include "core/validation/Validation.h"

namespace raymaze {

/// All that the editor shows about a maze.
struct MazeAnalysis {
    static MazeAnalysis of(const Maze& maze);
    /// For a caller that validates the maze on another thread meanwhile. It is incomplete if
    /// `reportProgress` says to stop.
    static MazeAnalysis withoutProblems(const Maze& maze,
                                        const ProgressCallback& reportProgress = {});

    Problems problems;
    /// With its key detours. Empty if there is none.
    std::vector<Square> route;
    /// From the start, with the keys that can be had. Among mechanisms it counts the detours too.
    /// Negative where that does not reach.
    Grid<int> distance;
    int farthest = 0;
    int deadEnds = 0;
    int loops = 0;
    /// Of the open squares, with no way from one to another.
    int parts = 0;
    /// One route, and only one, joins any two open squares.
    bool isPerfect = false;
};

} // namespace raymaze
