#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

#include <QChar>

namespace raymaze {

/// Something that a foreign file leaves open, and that was decided for it.
enum class Assumption {
    OnesAreWalls,
    ZerosAreWalls,
    DarkIsWall,
    Swapped,
    FirstStartKept,
    NearestExitKept,
    GapsAreStartAndExit,
    StartInFirstSquare,
    ExitFarthest,
    WallAdded,
};

enum class Polarity { AsDrawn, Swapped };

/// A maze that has been read from another program's form. It may lack a start, an exit or an outer
/// wall, or have too many.
struct Sketch {
    Maze maze;
    std::vector<Assumption> assumptions;
};

/// All floor, or the refusal of a size past the limit.
Loaded<Sketch> blankSketch(qsizetype width, qsizetype height);

/// S is the start, and E, F or G the exit.
std::optional<SquareKind> markOf(QChar symbol);

/// Marks stay where they are.
void swapWallAndFloor(Sketch& sketch);

/// The first square of each run of open squares in the outer wall, in reading order.
std::vector<Square> gapsInOuterWall(const Maze& maze);

/// With one start, one exit and a closed outer wall.
Loaded<Sketch> completed(Sketch sketch);

} // namespace raymaze
