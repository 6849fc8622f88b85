#include "core/course/Par.h"

#include "core/course/Course.h"
#include "core/maze/Solver.h"
#include "core/robots/RobotsState.h"

#include <cmath>

namespace raymaze {
namespace {

/// Allows for the shortest route at full speed, and a little more for turning round.
int parSeconds(int routeSteps)
{
    return int(std::ceil(1.1 * routeSteps / WalkTuning::current().speed));
}

/// Returns the score for finishing with a full shield and without a stop.
int bestScoreAtTheExit(const RobotsTuning& tuning)
{
    return tuning.finishScore + RobotsState::fullCharge * tuning.scorePerShield + tuning.speedScore;
}

} // namespace

int Par::basisOf(const Maze& maze)
{
    if (!specOf(maze.mode).hasScore)
        return routeStepsOf(maze);
    const RobotsTuning tuning = RobotsTuning::current(Difficulty::Normal);
    return int(maze.robotSquares().size()) * tuning.robotScore + bestScoreAtTheExit(tuning);
}

Record Par::needed(Medal medal) const
{
    if (!m_isScore) {
        constexpr std::array halvesOfPar{2, 3, 5};
        return {(parSeconds(m_basis) * halvesOfPar[int(medal)] + 1) / 2 * ticksPerSecond};
    }
    // A medal needs only some of the robots: hunting them all costs more speed score than it earns.
    constexpr std::array percentOfRobots{50, 35, 20};
    constexpr std::array percentAtTheExit{82, 66, 50};
    const int atTheExit = bestScoreAtTheExit(RobotsTuning::current(Difficulty::Normal));
    const qint64 hundredfold = qint64(m_basis - atTheExit) * percentOfRobots[int(medal)] +
                               qint64(atTheExit) * percentAtTheExit[int(medal)];
    constexpr int roundTo = 50;
    return {.score = int(hundredfold / 100 / roundTo * roundTo)};
}

std::optional<Medal> Par::medalFor(Record result) const
{
    for (const Medal medal : allMedals) {
        // A time counts as the clock shows it.
        if (m_isScore ? result.score >= needed(medal).score
                      : hundredthsIn(result.ticks) <= hundredthsIn(needed(medal).ticks))
            return medal;
    }
    return std::nullopt;
}

bool hasPar(const Course& course)
{
    if (course.series().isExpedition())
        return false;
    return !std::holds_alternative<FreePlay>(course.source) || course.series().isGraded();
}

} // namespace raymaze
