#include "core/robots/Crowding.h"

#include "core/robots/RobotsState.h"
#include "core/world/Collision.h"

#include <bit>

namespace raymaze {
namespace {

static_assert(Robot::radius == Player::radius);
constexpr double touchingDistance = 2 * Robot::radius;

/// Finds the robots on a square, by a hash table of chains.
class RobotsBySquare {
public:
    explicit RobotsBySquare(std::size_t robotCount) : m_chains(std::bit_ceil(4 * robotCount), none)
    {
        m_entries.reserve(robotCount);
    }

    void add(Square square, Robot& robot)
    {
        int& chain = chainOf(square);
        m_entries.push_back({square, &robot, chain});
        chain = int(m_entries.size()) - 1;
    }

    template <typename Visitor>
    void forEachOn(Square square, Visitor visit)
    {
        for (int index = chainOf(square); index != none; index = m_entries[index].next) {
            if (m_entries[index].square == square)
                visit(*m_entries[index].robot);
        }
    }

private:
    static constexpr int none = -1;

    struct Entry {
        Square square;
        Robot* robot;
        int next;
    };

    int& chainOf(Square square)
    {
        return m_chains[unsigned(square.x + square.y * 1031) & (m_chains.size() - 1)];
    }

    std::vector<int> m_chains;
    std::vector<Entry> m_entries;
};

/// Each gives way by half. If a wall stops the first, the second makes up for it.
/// Returns how far they overlapped.
double pushApart(const World& world, Vec2& first, Vec2& second)
{
    const auto overlap = [&] { return touchingDistance - length(first - second); };
    const double before = overlap();
    if (before <= 0)
        return 0;
    // A little to one side, so that two who meet dead ahead slip round each other.
    const Vec2 line = first == second ? Vec2{1, 0} : normalised(first - second);
    const Vec2 away = line + rightOf(line) * 0.2;
    first = slide(world, first, away * (before / 2), Robot::radius);
    second = slide(world, second, away * -std::max(overlap(), 0.0), Robot::radius);
    return before;
}

/// Returns the deepest overlap that it met.
double pushAllApart(RobotsState& state)
{
    double deepest = 0;
    const auto separate = [&](Vec2& first, Vec2& second) {
        deepest = std::max(deepest, pushApart(state.world, first, second));
    };
    constexpr Vec2 reach{touchingDistance, touchingDistance};
    RobotsBySquare earlier(state.robots.size());
    for (Robot& robot : state.robots) {
        if (!robot.isAlive())
            continue;
        const Square first = Square::at(robot.position - reach);
        const Square last = Square::at(robot.position + reach);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                earlier.forEachOn({x, y},
                                  [&](Robot& other) { separate(robot.position, other.position); });
        }
        separate(robot.position, state.world.player.position);
        earlier.add(Square::at(robot.position), robot);
    }
    return deepest;
}

} // namespace

void separateBodies(RobotsState& state)
{
    // In a jam, parting two bodies presses one of them into a third.
    constexpr int mostRounds = 6;
    constexpr double harmlessOverlap = 0.015;
    for (int round = 0; round < mostRounds; ++round) {
        if (pushAllApart(state) < harmlessOverlap)
            break;
    }
}

} // namespace raymaze
