#include "core/run/Bot.h"

#include "core/robots/Gun.h"
#include "core/robots/UpgradeEffects.h"
#include "core/world/Collision.h"

#include <algorithm>
#include <cmath>

namespace raymaze {
namespace {

// These limits keep the bot as fallible as a person, so that it can be used to tune difficulties.
constexpr int botReactionTicks = ticksPerSecond * 3 / 10;
constexpr int botTurnPerTick = 240 * Angle::unitsPerDegree / ticksPerSecond;
constexpr double botAimErrorDegrees = 5;
/// In one second out of so many, it is too busy aiming to dodge.
constexpr int botLapseOdds = 4;
constexpr int botPatienceTicks = 600 * ticksPerSecond;

// The bot ignores smaller turns, as a person does. This also keeps a long run's file small.
constexpr int turnDeadZone = 2 * Angle::unitsPerDegree;

/// Finds the turn by bisection, because std::atan2 rounds differently between libraries.
int turnTowards(Angle heading, Vec2 way)
{
    int turn = 0;
    for (int change = Angle::fullTurn / 4; change > 0; change /= 2)
        turn += dot(rightOf(heading.turned(turn).direction()), way) >= 0 ? change : -change;
    return turn;
}

std::int8_t quantisedSpeed(double share)
{
    constexpr int notches = 4;
    return std::int8_t(std::lround(share * notches) * Command::fullSpeed / notches);
}

/// Returns the side-step that leaves the most room, if some threat comes too near.
std::optional<Vec2> dodge(const World& world, const std::vector<Lane>& threats)
{
    constexpr double likedRoom = 0.45;
    if (threats.empty())
        return std::nullopt;
    const auto nearestTo = [&threats](Vec2 place) {
        return std::ranges::min(threats, {},
                                [place](const Lane& lane) { return lane.distanceTo(place); });
    };
    const Vec2 here = world.player.position;
    const Lane worst = nearestTo(here);
    if (worst.distanceTo(here) >= likedRoom)
        return std::nullopt;
    const auto roomAfter = [&](Vec2 way) {
        const Vec2 place = slide(world, here, way * (0.35 + worst.halfWidth), Player::radius);
        return nearestTo(place).distanceTo(place);
    };
    const Vec2 right = rightOf(worst.direction);
    return std::ranges::max({Vec2{}, right * -1, right}, {}, roomAfter);
}

Weapon weaponAgainst(const RobotsState& state, const Observation::Enemy& enemy)
{
    const std::set<Weapon>& carried = state.arsenal.carried;
    const double distance = length(enemy.position - state.world.player.position);
    // It changes back from the spread only at a greater distance, or it would do little else.
    const double spreadDistance =
        (enemy.kind == RobotKind::Hunter || specOf(enemy.kind).isBoss ? 4 : 2.5) +
        (state.arsenal.inHand == Weapon::Spread ? 0.8 : 0);
    if (carried.contains(Weapon::Spread) && distance < spreadDistance && !enemy.isArmoured)
        return Weapon::Spread;
    if (carried.contains(Weapon::Lance) && (enemy.hitsLeft > 3 || enemy.isArmoured))
        return Weapon::Lance;
    return Weapon::Blaster;
}

/// Backs away from what is too near, walks on while the enemy is far, and else stands to aim.
Vec2 footworkAgainst(const RobotsState& state, const Observation::Enemy& enemy, Vec2 onwards)
{
    const double likedDistance = std::min(state.tuning.of(state.arsenal.inHand).range - 1, 6.0);
    const Vec2 away = state.world.player.position - enemy.position;
    if ((enemy.kind == RobotKind::Hunter && enemy.isWarning) ||
        (specOf(enemy.kind).isBoss && length(away) < 2.5)) {
        // Backing onto a teleporter or a switch would undo its progress.
        const Square behind = Square::at(state.world.player.position + normalised(away) * 0.6);
        return specOf(state.world.maze->at(behind)).group == SquareGroup::Mechanisms
                   ? Vec2{}
                   : normalised(away);
    }
    return length(away) > likedDistance && !specOf(enemy.kind).isBoss ? onwards : Vec2{};
}

} // namespace

Bot::Bot(const World& world, Seed aimSeed, Temper temper)
    : m_temper(temper)
    , m_maze(world.maze.get())
    , m_route(world)
    , m_memory(botReactionTicks)
    , m_random(RandomStream::BotAim, aimSeed)
{}

bool Bot::givesUp() const
{
    return m_route.isStranded() || m_ticksAtSeal > botPatienceTicks;
}

/// Returns what the bot saw one reaction time ago, which is what it acts on.
Observation Bot::recall(const RobotsState& state)
{
    m_memory.push_back(Observation::of(state));
    Observation seen = std::move(m_memory.front());
    m_memory.pop_front();
    const bool wasHit = seen.shield < m_shield;
    m_shield = seen.shield;
    m_isLookingRound =
        (m_isLookingRound || wasHit || seen.hearsWarning) && seen.nearest && !seen.inView;
    return seen;
}

Command Bot::pickUpgrade()
{
    std::ranges::fill(m_memory, Observation());
    return {.upgrade = std::uint8_t(1 + m_random.below(upgradesOffered))};
}

Command Bot::decide(const World& world, const RobotsState* fight)
{
    if (fight && !fight->offer.empty())
        return pickUpgrade();
    if (world.maze.get() != m_maze) {
        m_maze = world.maze.get();
        m_route = BotRoute(world);
    }
    const Player& player = world.player;
    const Observation seen = fight ? recall(*fight) : Observation();
    if (world.ticks % botReactionTicks == 0)
        m_aimError = int(m_random.within(-1, 1) * botAimErrorDegrees * Angle::unitsPerDegree);
    if (world.ticks % ticksPerSecond == 0)
        m_isLapsing = m_random.below(botLapseOdds) == 0;
    const bool isAtSeal = std::ranges::any_of(
        world.seals, [&](Square seal) { return length(seal.centre() - player.position) < 16; });
    m_ticksAtSeal = isAtSeal ? m_ticksAtSeal + 1 : 0;
    if (seen.shieldCell)
        m_route.fetch(world, *seen.shieldCell);

    Command command{.unlock = world.lockInTheWay().has_value()};
    Vec2 way = m_route.follow(world);
    int turn = turnTowards(player.heading, way);
    turn = std::abs(turn) < turnDeadZone ? 0 : turn;
    if (const auto& enemy = m_isLookingRound ? seen.nearest : seen.inView;
        enemy && m_temper == Temper::Fighter) {
        const Weapon weapon = weaponAgainst(*fight, *enemy);
        way = footworkAgainst(*fight, *enemy, way);
        turn = turnTowards(player.heading, enemy->position - player.position) + m_aimError;
        command.fire =
            std::abs(turn) < botTurnPerTick &&
            !(pierces(*fight, fight->arsenal.inHand) ? enemy->isProof : enemy->isArmoured);
        if (weapon != fight->arsenal.inHand && !fight->arsenal.chargedAtTick)
            command.weapon = std::uint8_t(int(weapon) + 1);
    }
    if (const std::optional<Vec2> aside = dodge(world, seen.threats); aside && !m_isLapsing) {
        way = *aside;
        command.dash = way != Vec2{} && fight->isReady(Upgrade::Dash);
    }
    const Vec2 forward = player.heading.direction();
    command.forward = quantisedSpeed(dot(way, forward));
    command.right = quantisedSpeed(dot(way, rightOf(forward)));
    command.turn = std::int16_t(std::clamp(turn, -botTurnPerTick, botTurnPerTick));
    return command;
}

Run autoplay(const RunStart& start, Seed aimSeed, int maxTicks, Bot::Temper temper)
{
    Run run{start};
    Simulation simulation(start);
    Bot bot(simulation.world(), aimSeed, temper);
    while (simulation.world().outcome == Outcome::Unfinished &&
           simulation.world().ticks < maxTicks && !bot.givesUp()) {
        run.commands.push_back(bot.decide(simulation.world(), simulation.robots()));
        simulation.advance(run.commands.back());
    }
    return run;
}

} // namespace raymaze
