#include "core/validation/Validation.h"

#include "core/validation/Checks.h"

#include <algorithm>

namespace raymaze {

Problems validate(const Maze& maze)
{
    Problems problems;
    for (const auto check :
         {checkStartAndExit, checkOuterWall, checkSquaresSuitMode, checkDoorsHaveKeys,
          checkSolvable, checkDoorsBlock, checkRobotsKeepAway})
        check(maze, problems);
    for (Problem& problem : problems)
        problem.mode = maze.mode;
    return problems;
}

bool isPlayable(const Problems& problems)
{
    return std::ranges::all_of(problems, &Problem::isWarning);
}

} // namespace raymaze
