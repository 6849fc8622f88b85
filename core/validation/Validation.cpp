#include "core/validation/Validation.h"

#include "core/validation/Checks.h"

#include <algorithm>

namespace raymaze {

Problems validate(const Maze& maze, const ProgressCallback& reportProgress)
{
    Problems problems;
    constexpr std::array checks{checkStartAndExit, checkOuterWall,     checkSquaresSuitMode,
                                checkTeleporters,  checkDoorsHaveKeys, checkSolvable,
                                checkStranding,    checkDoorsBlock,    checkRobotsKeepAway};
    for (std::size_t index = 0;
         index < checks.size() && mayGoOn(reportProgress, index, checks.size()); ++index)
        checks[index](maze, problems);

    return problems;
}

bool isPlayable(const Problems& problems)
{
    return std::ranges::all_of(problems, &Problem::isWarning);
}

} // namespace raymaze
