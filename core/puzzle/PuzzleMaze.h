#pragma once

#include "core/base/Random.h"
#include "core/puzzle/PuzzleFigures.h"

namespace raymaze {

/// Generates a maze whose difficulty lies in its pieces. It meets the PuzzleFigures of its grade,
/// and is built round an Idea. Consecutive seeds take turns at the ideas.
Maze puzzleMaze(int grade, Seed seed);

/// Returns the grade of a level of the ladder. That level is the puzzle maze with its number as the
/// seed.
int gradeOfPuzzleLevel(int level);

} // namespace raymaze
