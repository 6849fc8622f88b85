#include "core/run/Bot.h"

#include "core/maze/GridWalk.h"
#include "core/robots/Gun.h"
#include "core/world/Collision.h"
#include "core/world/Sight.h"

#include <deque>

namespace raymaze {
namespace {

// These limits keep the bot as fallible as a person, so that it can be used to tune difficulties.
constexpr int botReactionTicks = ticksPerSecond * 3 / 10;
constexpr int botTurnPerTick = 240 * Angle::unitsPerDegree / ticksPerSecond;
constexpr double botAimErrorDegrees = 5;
constexpr double botFieldOfView = 70;

/// What is in front of the bot at one tick.
struct Observation {
    std::optional<Vec2> robot;
    std::optional<Bolt> bolt;
    int shield = RobotsState::fullCharge;
    /// The nearest robot with a clear line, in view or not: the HUD points there after a hit.
    std::optional<Vec2> attacker;
    /// Shots would glance off the robot in view.
    bool isArmoured = false;
    bool isTooClose = false;
};

bool isInView(const World& world, Vec2 point)
{
    static const double leastCosine = Angle::fromDegrees(botFieldOfView / 2).direction().x;
    return dot(normalised(point - world.player.position), world.player.heading.direction()) >
           leastCosine;
}

/// Measures how far to the right of a bolt's line a point is.
double besideLine(const Bolt& bolt, Vec2 point)
{
    return dot(point - bolt.position, rightOf(bolt.direction));
}

Observation look(const RobotsState& state)
{
    const World& world = state.world;
    const Vec2 here = world.player.position;
    const auto keepNearer = [here](std::optional<Vec2>& kept, Vec2 point) {
        if (!kept || length(point - here) < length(*kept - here))
            kept = point;
    };
    Observation observation{.shield = state.shield};
    for (const Robot& robot : state.robots) {
        if (!robot.isAlive() ||
            length(robot.position - here) > state.tuning.sightRangeOf(robot.kind) ||
            !isLineClear(world, here, robot.position))
            continue;
        keepNearer(observation.attacker, robot.position);
        if (isInView(world, robot.position))
            keepNearer(observation.robot, robot.position);
        if (observation.robot == robot.position) {
            observation.isArmoured = isArmouredAgainst(robot, normalised(robot.position - here));
            observation.isTooClose = robot.kind == RobotKind::Hunter && robot.glowTicks > 0;
        }
    }
    for (const Bolt& bolt : state.bolts) {
        const double ahead = dot(here - bolt.position, bolt.direction);
        if (!observation.bolt && ahead > 0 && ahead < bolt.distanceLeft &&
            std::abs(besideLine(bolt, here)) < 0.5 && isInView(world, bolt.position))
            observation.bolt = bolt;
    }
    return observation;
}

Vec2 sideStep(const World& world, const Bolt& bolt)
{
    const auto roomAfter = [&](Vec2 way) {
        return std::abs(
            besideLine(bolt, slide(world, world.player.position, way * 0.4, Player::radius)));
    };
    const Vec2 right = rightOf(bolt.direction);
    return roomAfter(right) > roomAfter(right * -1) ? right : right * -1;
}

/// Finds the turn by bisection, because std::atan2 rounds differently between libraries.
int turnTowards(Angle heading, Vec2 way)
{
    int turn = 0;
    for (int change = Angle::fullTurn / 4; change > 0; change /= 2)
        turn += dot(rightOf(heading.turned(turn).direction()), way) >= 0 ? change : -change;
    return turn;
}

// The bot ignores smaller turns, as a person does. This also keeps a long run's file small.
constexpr int turnDeadZone = 2 * Angle::unitsPerDegree;

std::int8_t quantisedSpeed(double share)
{
    constexpr int notches = 4;
    return std::int8_t(std::lround(share * notches) * Command::fullSpeed / notches);
}

std::vector<Square> remainingRoute(const World& world)
{
    return MazeGraph(*world.maze).squaresTouched(world.remainingRoute());
}

class Bot {
public:
    Bot(const World& world, Seed aimSeed)
        : m_route(remainingRoute(world))
        , m_memory(botReactionTicks)
        , m_random(RandomStream::BotAim, aimSeed)
    {}

    Command decide(const Simulation& simulation)
    {
        const World& world = simulation.world();
        const Player& player = world.player;
        const Observation seen = simulation.robots() ? recall(*simulation.robots()) : Observation();
        if (world.ticks % botReactionTicks == 0)
            m_aimError = int(m_random.within(-1, 1) * botAimErrorDegrees * Angle::unitsPerDegree);

        Vec2 way = followRoute(world);
        int turn = turnTowards(player.heading, way);
        turn = std::abs(turn) < turnDeadZone ? 0 : turn;
        bool fires = false;
        if (const auto enemy = m_isLookingRound ? seen.attacker : seen.robot) {
            way = seen.isTooClose ? normalised(player.position - *enemy) : Vec2{};
            turn = turnTowards(player.heading, *enemy - player.position) + m_aimError;
            fires = std::abs(turn) < botTurnPerTick && !seen.isArmoured;
        }
        if (seen.bolt)
            way = sideStep(world, *seen.bolt);

        const Vec2 forward = player.heading.direction();
        return {quantisedSpeed(dot(way, forward)), quantisedSpeed(dot(way, rightOf(forward))),
                std::int16_t(std::clamp(turn, -botTurnPerTick, botTurnPerTick)), fires,
                world.lockInTheWay().has_value()};
    }

    bool isStranded() const { return m_route.empty(); }

private:
    /// Returns what the bot saw one reaction time ago, which is what it acts on.
    Observation recall(const RobotsState& state)
    {
        m_memory.push_back(look(state));
        const Observation seen = m_memory.front();
        m_memory.pop_front();
        const bool wasHit = seen.shield < m_shield;
        m_shield = seen.shield;
        m_isLookingRound = (m_isLookingRound || wasHit) && seen.attacker && !seen.robot;
        return seen;
    }

    Vec2 followRoute(const World& world)
    {
        const Player& player = world.player;
        if (isOffRoute(world)) {
            m_route = remainingRoute(world);
            m_step = 0;
        } else if (player.square() == m_route[m_step] &&
                   length(m_route[m_step].centre() - player.position) < 0.4 &&
                   m_step + 1 < m_route.size()) {
            ++m_step;
        }
        return isStranded() ? Vec2{} : normalised(m_route[m_step].centre() - player.position);
    }

    bool isOffRoute(const World& world) const
    {
        const Square here = world.player.square();
        const Square next = m_route[m_step];
        // Among mechanisms one wrong square can change everything, and a teleporter or a switch
        // always does. No line is clear through a secret.
        if (world.hasMechanisms || world.thingDoors.width() > 0)
            return world.hasJust(WorldEvent::Kind::Teleported) ||
                   world.hasJust(WorldEvent::Kind::Switched) ||
                   (here != next && (m_step == 0 || here != m_route[m_step - 1]));
        // Otherwise only robots push the bot off its route.
        return specOf(world.maze->mode).hasRobots &&
               !isLineClear(*world.maze, world.player.position, next.centre());
    }

    std::vector<Square> m_route;
    std::size_t m_step = 0;
    std::deque<Observation> m_memory;
    Random m_random;
    int m_aimError = 0;
    int m_shield = RobotsState::fullCharge;
    bool m_isLookingRound = false;
};

} // namespace

Run autoplay(const RunStart& start, Seed aimSeed, int maxTicks)
{
    Run run{start};
    Simulation simulation(start);
    Bot bot(simulation.world(), aimSeed);
    while (simulation.world().outcome == Outcome::Unfinished &&
           simulation.world().ticks < maxTicks && !bot.isStranded()) {
        run.commands.push_back(bot.decide(simulation));
        simulation.advance(run.commands.back());
    }
    return run;
}

} // namespace raymaze
