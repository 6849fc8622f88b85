#pragma once

#include "core/validation/Validation.h"

namespace raymaze {

/// All that the editor shows about a maze.
struct MazeAnalysis {
    static MazeAnalysis of(const Maze& maze);
    /// Skips validation, for a caller that does it on another thread. The result is incomplete if
    /// `reportProgress` says to stop.
    static MazeAnalysis withoutProblems(const Maze& maze,
                                        const ProgressCallback& reportProgress = {});

    Problems problems;
    /// The shortest route, with its detours for keys. Empty if there is none.
    std::vector<Square> route;
    /// The steps from the start to each square, with all obtainable keys, or negative if it cannot
    /// be reached. In a maze with mechanisms the detours count too.
    Grid<int> distance;
    int farthest = 0;
    int deadEnds = 0;
    int loops = 0;
    /// The number of separate areas that the open squares form.
    int parts = 0;
    /// One route, and only one, joins any two open squares.
    bool isPerfect = false;
};

} // namespace raymaze
