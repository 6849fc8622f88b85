#include "app/games/robots/Lookout.h"

#include "core/base/Bearing.h"
#include "core/world/Sight.h"

namespace raymaze {

std::vector<std::size_t> Lookout::look(const RobotsState& state)
{
    // A robot that ducks behind a pillar for less than this is no news.
    constexpr int ticksRemembered = 3 * ticksPerSecond;
    const World& world = state.world;
    const auto distanceTo = [&](std::size_t robot) {
        return length(state.robots[robot].position - world.player.position);
    };
    m_inSight.clear();
    for (std::size_t robot = 0; robot < state.robots.size(); ++robot) {
        if (state.robots[robot].isAlive() && distanceTo(robot) <= SeenSquares::range &&
            isLineClear(world, world.player.position, state.robots[robot].position))
            m_inSight.push_back(robot);
    }
    std::ranges::sort(m_inSight, {}, distanceTo);

    std::vector<std::size_t> newcomers;
    for (const std::size_t robot : m_inSight) {
        const auto [seen, isFirstTime] = m_lastSeenAtTick.try_emplace(robot);
        if (isFirstTime || world.ticks - seen->second > ticksRemembered)
            newcomers.push_back(robot);
        seen->second = world.ticks;
    }
    if (std::ranges::find(m_inSight, m_target) == m_inSight.end())
        m_target.reset();
    m_hasNewTarget = false;
    return newcomers;
}

bool Lookout::hasSeenOneLately(const RobotsState& state) const
{
    constexpr int lately = 8 * ticksPerSecond;
    return std::ranges::any_of(m_lastSeenAtTick, [&state](const auto& seen) {
        return state.world.ticks - seen.second <= lately;
    });
}

std::optional<std::size_t> Lookout::aimAtNext()
{
    if (m_inSight.empty())
        return std::nullopt;
    const auto last = std::ranges::find(m_inSight, m_target);
    m_target = last == m_inSight.end() || last + 1 == m_inSight.end() ? m_inSight.front() : last[1];
    m_hasNewTarget = true;
    return m_target;
}

bool Lookout::steer(Command& command, const RobotsState& state) const
{
    if (!m_target)
        return false;
    const Player& player = state.world.player;
    const Vec2 forward = player.heading.turned(command.turn).direction();
    const Vec2 push =
        (forward * command.forward + rightOf(forward) * command.right) / Command::fullSpeed;
    const Vec2 way = state.robots[*m_target].position - player.position;
    const Command aimed =
        walkingTowards(push / std::max(length(push), 1.0), player.heading, headingOf(way));
    command.forward = aimed.forward;
    command.right = aimed.right;
    command.turn = aimed.turn;
    return true;
}

} // namespace raymaze
