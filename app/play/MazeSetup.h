#pragma once

#include "core/course/SavedGame.h"
#include "core/maze/Stranding.h"
#include "core/run/Replay.h"

namespace raymaze {

/// All that takes time before a maze can be played. It may be made on any thread.
struct MazeSetup {
    /// The course's maze must be playable. A run of another maze is left out.
    static MazeSetup of(const Course& course, std::shared_ptr<const SavedGame> saved = nullptr,
                        const Run* rival = nullptr, const ProgressCallback& reportProgress = {});

    Course course;
    std::shared_ptr<const Maze> maze;
    /// Par::basisOf() the maze, if the course has a par.
    int parBasis = 0;
    /// Null for a maze in which nobody can get stranded.
    std::shared_ptr<const Stranding> stranding;

    /// The game that is taken up again, if any, and its run played through.
    std::shared_ptr<const SavedGame> saved;
    std::shared_ptr<const Replay> progress;
    /// The recorded run to beat, if any.
    std::shared_ptr<const Replay> rival;
};

} // namespace raymaze
