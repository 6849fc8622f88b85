#include "core/robots/RobotsState.h"

#include "core/maze/Distances.h"
#include "core/maze/Solver.h"

#include <deque>

namespace raymaze {

namespace {

/// Turns turrets and guards to the side from which the player can come soonest.
void faceTheStart(const World& world, std::vector<Robot>& robots)
{
    const Distances walk(*world.maze, world.player.square());
    for (Robot& robot : robots) {
        const auto stepsTo = [&](Direction side) {
            const Square next = robot.target.next(side);
            return std::pair(!walk.reaches(next), walk.to(next));
        };
        if (robot.isHeavy())
            robot.facing = vectorOf(std::ranges::min(allDirections, {}, stepsTo));
    }
}

/// Finds the generators to which a player can walk from a square and back, whatever has happened.
std::set<Square> generatorsNear(const Maze& maze, Square middle, int mostSteps)
{
    std::map<Square, int> steps{{middle, 0}};
    std::set<Square> generators;
    for (std::deque pending{middle}; !pending.empty(); pending.pop_front()) {
        const Square square = pending.front();
        if (maze.has(ThingKind::Generator, square))
            generators.insert(square);
        for (const Direction side : allDirections) {
            const Square next = square.next(side);
            if (steps[square] < mostSteps && maze.isAlwaysOpen(next) &&
                steps.try_emplace(next, steps[square] + 1).second)
                pending.push_back(next);
        }
    }
    return generators;
}

} // namespace

RobotsState::RobotsState(World firstWorld, const RobotsTuning& robotsTuning, Seed gameSeed,
                         LaterFloors floors)
    : world(std::move(firstWorld))
    , random(RandomStream::Patrols, gameSeed)
    , tuning(robotsTuning)
    , seed(gameSeed)
    , laterFloors(std::move(floors))
{
    placeRobots();
}

void RobotsState::placeRobots()
{
    constexpr int huntersOfAGenerator = 2;
    const Maze& maze = *world.maze;
    for (const Square square : maze.robotSquares()) {
        Robot robot{.position = square.centre(),
                    .positionBefore = square.centre(),
                    .target = square,
                    .travel = Direction(random.below(int(allDirections.size()))),
                    .kind = maze.contentsOf(square).robot().value(),
                    .home = square};
        robot.facing = vectorOf(robot.travel);
        if (robot.kind == RobotKind::Hive)
            robot.generators = generatorsNear(maze, square, tuning.generatorSteps);
        robots.push_back(robot);
        // They are listed from the start, so that the list never grows while it is gone through.
        if (robot.kind == RobotKind::Generator)
            robots.insert(robots.end(), huntersOfAGenerator,
                          {.state = Robot::State::Unbuilt,
                           .kind = RobotKind::Hunter,
                           .home = square,
                           .isBuilt = true});
    }
    if (std::ranges::any_of(robots, &Robot::isHeavy))
        faceTheStart(world, robots);
    shortestRouteSteps = routeStepsOf(maze);
    reviewSeals();
}

void RobotsState::enterNextFloor()
{
    onEarlierFloors = findings();
    const int ticks = world.ticks;
    world = World(laterFloors.at(floor), world.tuning);
    world.ticks = ticks;
    ++floor;
    random = Random(RandomStream::Patrols, seed + floor);
    robots.clear();
    bolts.clear();
    takenPickups.clear();
    offer.clear();
    triggeredAtTick.clear();
    energy = fullCharge;
    arsenal.chargedAtTick.reset();
    placeRobots();
}

void RobotsState::reviewSeals()
{
    world.seals.clear();
    for (Robot& robot : robots) {
        if (!robot.isAlive() || !specOf(robot.kind).sealsExit)
            continue;
        robot.isShielded =
            !robot.generators.empty() && std::ranges::any_of(robots, [&robot](const Robot& other) {
                return other.isAlive() && other.isGeneratorOf(robot);
            });
        if (!robot.isShielded)
            world.seals.insert(robot.home);
    }
}

int RobotsState::robotsLeft() const
{
    return int(std::ranges::count_if(
        robots, [](const Robot& robot) { return robot.isAlive() && !robot.isBuilt; }));
}

Findings::Count RobotsState::robotsOnThisFloor() const
{
    const int placed = int(std::ranges::count(robots, false, &Robot::isBuilt));
    return {placed - robotsLeft(), placed};
}

int RobotsState::repairEarned() const
{
    const Findings::Count fallen = robotsOnThisFloor();
    return tuning.floorRepair * fallen.some / std::max(fallen.all, 1);
}

Findings RobotsState::findings() const
{
    Findings sum = onEarlierFloors;
    const Findings::Count fallen = robotsOnThisFloor();
    sum.robots.all += fallen.all;
    sum.robots.some += fallen.some;
    for (const auto& [square, thing] : world.maze->things) {
        if (!specOf(thing.kind).isToFind)
            continue;
        ++sum.things[thing.kind].all;
        sum.things[thing.kind].some += int(world.found.count(square));
    }
    return sum;
}

} // namespace raymaze
