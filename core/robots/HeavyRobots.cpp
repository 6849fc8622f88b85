#include "core/robots/HeavyRobots.h"

#include "core/robots/RobotsState.h"
#include "core/world/Collision.h"

#include <map>

namespace raymaze {

namespace {

using RobotsBySquare = std::multimap<Square, const Robot*>;

Vec2 pushedOutOfRobots(const World& world, const RobotsBySquare& heavy, Vec2 position,
                       double radius)
{
    const Square here = Square::at(position);
    for (const Square offset : SquareRange(3, 3)) {
        const auto [first, end] = heavy.equal_range({here.x + offset.x - 1, here.y + offset.y - 1});
        for (auto entry = first; entry != end; ++entry) {
            const Robot& robot = *entry->second;
            const Vec2 away = position - robot.position;
            if (const double overlap = radius + robot.halfWidth() - length(away); overlap > 0)
                position =
                    slide(world, position,
                          (away == Vec2{} ? robot.facing : normalised(away)) * overlap, radius);
        }
    }
    return position;
}

} // namespace

void keepClearOfHeavyRobots(RobotsState& state)
{
    // A guard gives way to turrets, and to the guards before it.
    RobotsBySquare heavy;
    for (const RobotKind kind : {RobotKind::Turret, RobotKind::Guard}) {
        for (Robot& robot : state.robots) {
            if (robot.kind != kind || !robot.isAlive())
                continue;
            if (kind == RobotKind::Guard)
                robot.position =
                    pushedOutOfRobots(state.world, heavy, robot.position, robot.halfWidth());
            heavy.emplace(Square::at(robot.position), &robot);
        }
    }
    if (heavy.empty())
        return;

    Vec2& player = state.world.player.position;
    player = pushedOutOfRobots(state.world, heavy, player, Player::radius);
    for (Robot& robot : state.robots) {
        if (robot.isAlive() && !robot.isHeavy())
            robot.position = pushedOutOfRobots(state.world, heavy, robot.position, Robot::radius);
    }
}

} // namespace raymaze
