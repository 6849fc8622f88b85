#include "core/course/Par.h"

#include "core/course/Course.h"
#include "core/maze/Solver.h"
#include "core/world/World.h"

#include <cmath>

namespace raymaze {
namespace {

/// The shortest route with its key detours at full speed, and a little for turning round.
int parSeconds(const Maze& maze)
{
    const auto steps = double(solve(maze, maze.find(SquareKind::Start).front()).route.size() - 1);
    return int(std::ceil(1.1 * steps / WalkTuning().speed));
}

} // namespace

Par::Par(const Maze& maze) : m_seconds(parSeconds(maze)) {}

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

std::optional<Par> parOf(const Course& course)
{
    const bool isFixed = std::holds_alternative<Level>(course.source) ||
                         std::holds_alternative<Daily>(course.source);
    return course.mode == Mode::Explore && isFixed ? std::optional(Par(*mazeOf(course)))
                                                   : std::nullopt;
}

} // namespace raymaze
