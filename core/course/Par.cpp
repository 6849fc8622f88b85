#include "core/course/Par.h"

#include "core/course/Course.h"
#include "core/maze/Solver.h"
#include "core/world/World.h"

#include <cmath>

namespace raymaze {
namespace {

/// The shortest route at full speed, and a little for turning round.
int parSeconds(int routeSteps)
{
    return int(std::ceil(1.1 * routeSteps / WalkTuning::current().speed));
}

} // namespace

Par::Par(int routeSteps) : m_seconds(parSeconds(routeSteps)) {}

int Par::ticksFor(Medal medal) const
{
    constexpr std::array halvesOfPar{2, 3, 5};
    return (m_seconds * halvesOfPar[int(medal)] + 1) / 2 * ticksPerSecond;
}

std::optional<Medal> Par::medalFor(int ticks) const
{
    for (const Medal medal : allMedals) {
        // As the clock shows it.
        if (hundredthsIn(ticks) <= hundredthsIn(ticksFor(medal)))
            return medal;
    }
    return std::nullopt;
}

bool hasPar(const Course& course)
{
    return specOf(course.mode).hasPar && !std::holds_alternative<FreePlay>(course.source);
}

std::optional<Par> parOf(const Course& course, const Maze& maze)
{
    if (!hasPar(course))
        return std::nullopt;
    return Par(routeStepsOf(maze));
}

} // namespace raymaze
