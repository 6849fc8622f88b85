#include "core/run/Run.h"

#include "core/expedition/Floors.h"
#include "core/robots/RobotsGame.h"

namespace raymaze {
namespace {

std::variant<ExploreState, RobotsState> firstState(const RunStart& start)
{
    World world(start.maze, start.walking);
    switch (start.maze->mode) {
    case Mode::Explore: return ExploreState{std::move(world)};
    case Mode::Robots:
        return RobotsState(std::move(world), start.robots, start.seed, start.laterFloors);
    }
    Q_UNREACHABLE();
}

} // namespace

RunStart RunStart::of(std::shared_ptr<const Maze> maze, Difficulty difficulty, Seed seed)
{
    return {std::move(maze), difficulty, seed, WalkTuning::current(),
            RobotsTuning::current(difficulty)};
}

RunStart RunStart::ofExpedition(Seed seed, Difficulty difficulty)
{
    LaterFloors floors;
    for (int floor = 0; floor < floorsOfAnExpedition; ++floor)
        floors.push_back(std::make_shared<const Maze>(expeditionFloor(seed, difficulty, floor)));
    return ofFloors(floors.front(), {floors.begin() + 1, floors.end()}, difficulty, seed);
}

RunStart RunStart::ofFloors(std::shared_ptr<const Maze> first, LaterFloors later,
                            Difficulty difficulty, Seed seed)
{
    RunStart start = of(std::move(first), difficulty, seed);
    start.robots = RobotsTuning::ofExpedition(difficulty);
    start.laterFloors = std::move(later);
    return start;
}

void RunStart::setAimAssist(bool isOn)
{
    constexpr double slopeOfFifteenDegrees = 0.27;
    robots.aimAssist = isOn && specOf(maze->mode).hasRobots ? slopeOfFifteenDegrees : 0;
}

void RunStart::setNoDamage(bool isOn)
{
    robots.noDamage = isOn && specOf(maze->mode).hasRobots;
}

bool RunStart::hasTodaysTuning() const
{
    RunStart today = of(maze, difficulty);
    if (!laterFloors.empty())
        today.robots = RobotsTuning::ofExpedition(difficulty);
    today.setAimAssist(robots.aimAssist > 0);
    today.setNoDamage(robots.noDamage);
    return walking == today.walking && (!specOf(maze->mode).hasRobots || robots == today.robots);
}

Simulation::Simulation(const RunStart& start) : m_state(firstState(start)) {}

void Simulation::advance(Command command)
{
    std::visit([command](auto& state) { step(state, command); }, m_state);
}

const World& Simulation::world() const
{
    return std::visit([](const auto& state) -> const World& { return state.world; }, m_state);
}

int Simulation::score() const
{
    return robots() ? scoreOf(*robots()).total() : 0;
}

Simulation playThrough(const Run& run)
{
    Simulation simulation(run.start);
    for (const Command command : run.commands)
        simulation.advance(command);
    return simulation;
}

} // namespace raymaze
