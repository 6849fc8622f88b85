#pragma once

#include "core/base/Random.h"
#include "core/uncanny/Ruleset.h"
#include "core/uncanny/UncannyGame.h"

namespace raymaze {

/// Generates a solvable board that holds the ruleset's digits and needs at least 2 x size moves. A
/// size, a seed and a ruleset must give the same board in every release. The rules must have no
/// mistakes. Gives up after a fixed number of steps.
std::optional<Board> generateBoard(int size, Seed seed, const Ruleset& rules,
                                   const ProgressCallback& reportProgress = {});

/// Generates a board and starts a game on it. Asking for a length changes the seed's board.
std::optional<UncannyGame> generatedGame(int size, Seed seed, const RulesChoice& rules,
                                         std::optional<BoardLength> length = {},
                                         const ProgressCallback& reportProgress = {});

/// Generates one of the built-in logic mazes. Returns nothing if `reportProgress` says to stop.
std::optional<UncannyGame> generatedGame(LogicCourse course, Seed seed,
                                         const ProgressCallback& reportProgress = {});

} // namespace raymaze
