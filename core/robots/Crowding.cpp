#include "core/robots/Crowding.h"

#include "core/robots/RobotsState.h"
#include "core/world/Collision.h"

#include <QtGlobal>

#include <bit>
#include <map>
#include <span>
#include <tuple>
#include <utility>

namespace raymaze {
namespace {

static_assert(Robot::radius == Player::radius);
constexpr double touchingDistance = 2 * Robot::radius;

/// Does what Square::at() does, but faster. It is right only inside a maze's outer wall.
Square squareOf(Vec2 place)
{
    return {int(place.x), int(place.y)};
}

/// A robot or the player, while it is being pushed.
struct Body {
    explicit Body(Vec2 place) : position(place), origin(place) {}

    Vec2 position;
    Vec2 origin; ///< before this tick's pushes
    /// The square that it was on after its own turn in this round.
    Square square;
    /// Its range in the shared list of neighbours.
    int firstNeighbour = 0;
    int endOfNeighbours = 0;
    /// The index of its Surroundings, which are cached between pushes. Negative before the first.
    int surroundings = -1;
    /// The area in which it touches no obstacle. Empty before the first push.
    Box clear;
};

/// Lists, for each robot, the earlier robots within a distance. It uses a spatial hash of squares.
std::vector<Body*> findNeighbours(std::vector<Body>& robots, double distance)
{
    constexpr int none = -1;
    std::vector<int> chains(std::bit_ceil(4 * robots.size()), none);
    std::vector<int> nextInChain(robots.size());
    const auto chainOf = [&chains](Square square) -> int& {
        return chains[unsigned(square.x + square.y * 1031) & (chains.size() - 1)];
    };
    std::vector<Body*> neighbours;
    for (int index = 0; index < int(robots.size()); ++index) {
        Body& robot = robots[index];
        robot.firstNeighbour = int(neighbours.size());
        const Square first = squareOf(robot.position - Vec2{distance, distance});
        const Square last = squareOf(robot.position + Vec2{distance, distance});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                for (int other = chainOf({x, y}); other != none; other = nextInChain[other]) {
                    const Vec2 apart = robot.position - robots[other].position;
                    if (dot(apart, apart) <= distance * distance &&
                        robots[other].square == Square{x, y})
                        neighbours.push_back(&robots[other]);
                }
            }
        }
        robot.endOfNeighbours = int(neighbours.size());
        robot.square = squareOf(robot.position);
        nextInChain[index] = std::exchange(chainOf(robot.square), index);
    }
    return neighbours;
}

/// The light robots and the player, while they are pushed apart. A jam of a hundred robots makes
/// some 1400 pushes a tick. Stored runs depend on the order of the pushes, and on every bit.
class Crowd {
public:
    /// Neighbours are found only once, so they are valid while no robot moves more than `leeway`.
    Crowd(const RobotsState& state, double leeway)
        : m_world(state.world), m_player(state.world.player.position)
    {
        m_robots.reserve(state.robots.size());
        m_surroundings.reserve(state.robots.size());
        for (const Robot& robot : state.robots) {
            if (robot.isAlive() && !robot.isHeavy())
                m_robots.emplace_back(robot.position);
        }
        m_neighbours = findNeighbours(m_robots, touchingDistance + 2.001 * leeway);
    }

    double furthestPush() const { return std::sqrt(m_furthestSquared); }

    /// Pushes each robot away from earlier robots and the player. Returns the deepest overlap.
    double pushAllApart()
    {
        m_deepest = 0;
        for (Body& robot : m_robots) {
            if (robot.firstNeighbour != robot.endOfNeighbours)
                pushFromNeighbours(robot);
            pushApart(robot, m_player);
            robot.square = squareOf(robot.position);
        }
        return m_deepest;
    }

    void moveBodiesIn(RobotsState& state) const
    {
        auto body = m_robots.begin();
        for (Robot& robot : state.robots) {
            if (robot.isAlive() && !robot.isHeavy())
                robot.position = (body++)->position;
        }
        state.world.player.position = m_player.position;
    }

private:
    /// Pushes a robot away from the neighbours within its reach. It goes through their squares in
    /// reading order, and takes the latest robot on each square first.
    void pushFromNeighbours(Body& robot)
    {
        const std::span neighbours(m_neighbours.begin() + robot.firstNeighbour,
                                   m_neighbours.begin() + robot.endOfNeighbours);
        const auto comesFirst = [](const Body* one, const Body* other) {
            return std::tie(one->square.y, one->square.x, other) <
                   std::tie(other->square.y, other->square.x, one);
        };
        if (!std::ranges::is_sorted(neighbours, comesFirst))
            std::ranges::sort(neighbours, comesFirst);
        constexpr Vec2 reach{touchingDistance, touchingDistance};
        const Square first = squareOf(robot.position - reach);
        const Square last = squareOf(robot.position + reach);
        for (Body* other : neighbours) {
            const Square square = other->square;
            if (square.x >= first.x && square.x <= last.x && square.y >= first.y &&
                square.y <= last.y)
                pushApart(robot, *other);
        }
    }

    /// Moves each body by half the overlap. If a wall stops the first, the second makes up for it.
    void pushApart(Body& first, Body& second)
    {
        const Vec2 apart = first.position - second.position;
        // Most neighbours do not touch, and that shows without a square root.
        if (dot(apart, apart) > 1.000001 * touchingDistance * touchingDistance)
            return;
        const double distance = length(apart);
        const double overlap = touchingDistance - distance;
        if (overlap <= 0)
            return;
        m_deepest = std::max(m_deepest, overlap);
        // The push goes a little to one side, so that two who meet head-on slip round each other.
        const Vec2 line = distance > 0 ? apart / distance : Vec2{1, 0};
        const Vec2 away = line + rightOf(line) * 0.2;
        push(first, away, overlap / 2);
        const double overlapLeft = touchingDistance - length(first.position - second.position);
        push(second, away, -std::max(overlapLeft, 0.0));
    }

    /// Moves a body. `direction` must be about 1 long.
    void push(Body& body, Vec2 direction, double amount)
    {
        const Vec2 motion = direction * amount;
        // The shortcuts equal slide() only for a move of one step, and in a maze without gates.
        const bool isOneStep = !m_world.hasMechanisms && std::abs(amount) < 0.4 * Robot::radius;
        if (isOneStep && body.clear.contains(body.position + motion))
            body.position += motion;
        else if (isOneStep && amount != 0)
            stepTo(body, body.position + motion);
        else
            body.position = slide(m_world, body.position, motion, Robot::radius);
        m_furthestSquared = std::max(m_furthestSquared,
                                     dot(body.position - body.origin, body.position - body.origin));
    }

    /// Not inlined, so that push() can be.
    Q_NEVER_INLINE void stepTo(Body& body, Vec2 place)
    {
        if (body.surroundings < 0 ||
            m_surroundings[body.surroundings].middle() != squareOf(place)) {
            body.surroundings = int(m_surroundings.size());
            body.clear =
                m_surroundings.emplace_back(m_world, squareOf(place)).clearPart(Robot::radius);
        }
        body.position = m_surroundings[body.surroundings].pushedClear(place, Robot::radius);
    }

    const World& m_world;
    std::vector<Surroundings> m_surroundings;
    std::vector<Body> m_robots;
    Body m_player;
    std::vector<Body*> m_neighbours;
    double m_furthestSquared = 0;
    double m_deepest = 0;
};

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
            if (const double overlap = radius + robot.bodyRadius() - length(away); overlap > 0)
                position =
                    slide(world, position,
                          (away == Vec2{} ? robot.facing : normalised(away)) * overlap, radius);
        }
    }
    return position;
}

} // namespace

void separateBodies(RobotsState& state)
{
    // In a jam, parting two bodies presses one of them into a third.
    constexpr int mostRounds = 6;
    constexpr double harmlessOverlap = 0.015;
    for (double leeway = 0.06;;) {
        Crowd crowd(state, leeway);
        for (int round = 0; round < mostRounds; ++round) {
            if (crowd.pushAllApart() < harmlessOverlap)
                break;
        }
        if (crowd.furthestPush() <= leeway) {
            crowd.moveBodiesIn(state);
            return;
        }
        // A robot may have touched one that was not among its neighbours, so try again.
        leeway = 1.5 * crowd.furthestPush();
    }
}

void keepClearOfHeavyRobots(RobotsState& state)
{
    // One that can move gives way to those before it.
    RobotsBySquare heavy;
    for (const bool isFixed : {true, false}) {
        for (Robot& robot : state.robots) {
            if (!robot.isHeavy() || specOf(robot.kind).isFixed != isFixed || !robot.isAlive())
                continue;
            if (!isFixed)
                robot.position =
                    pushedOutOfRobots(state.world, heavy, robot.position, robot.bodyRadius());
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
