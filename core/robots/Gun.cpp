#include "core/robots/Gun.h"

#include "core/robots/Damage.h"
#include "core/world/Collision.h"
#include "core/world/Sight.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace raymaze {
namespace {

const WeaponStats& weaponInHand(const RobotsState& state)
{
    return state.tuning.of(state.arsenal.inHand);
}

/// Bends a shot towards the nearest robot that is in sight and close to the aim, if there is one.
std::optional<ShotPath> assistedShot(const RobotsState& state, Vec2 from, Vec2 direction)
{
    std::optional<ShotPath> path;
    for (std::size_t index = 0; index < state.robots.size(); ++index) {
        const Vec2 offset = state.robots[index].position - from;
        const double ahead = dot(offset, direction);
        if (!state.robots[index].isAlive() || ahead <= 0 || ahead >= weaponInHand(state).range ||
            std::abs(dot(offset, rightOf(direction))) >=
                state.robots[index].halfWidth() + ahead * state.tuning.aimAssist)
            continue;
        const ShotPath bent{offset * (1 / length(offset)), length(offset), index};
        if ((!path || bent.distance < path->distance) &&
            distanceToObstacle(state.world, from, bent.direction) > bent.distance)
            path = bent;
    }
    return path;
}

/// Follows one pellet to the first robot that it has not struck yet, or else to its end.
ShotPath tracePellet(const RobotsState& state, Vec2 from, Vec2 direction,
                     const std::set<std::size_t>& struck = {})
{
    ShotPath path{direction, std::min(distanceToObstacle(state.world, from, direction),
                                      weaponInHand(state).range)};
    for (std::size_t index = 0; index < state.robots.size(); ++index) {
        const Vec2 offset = state.robots[index].position - from;
        const double ahead = dot(offset, direction);
        if (state.robots[index].isAlive() && !struck.contains(index) && ahead > 0 &&
            ahead < path.distance &&
            std::abs(dot(offset, rightOf(direction))) < state.robots[index].halfWidth())
            path = {direction, ahead, index};
    }
    return path;
}

int robotsPiercedBy(const RobotsState& state, Weapon weapon)
{
    return state.tuning.of(weapon).robotsPierced +
           (state.has(Upgrade::Pierce) ? state.tuning.of(Upgrade::Pierce).amount : 0);
}

/// One pull of the trigger, with all its pellets.
class Shot {
public:
    Shot(RobotsState& state, RobotsEvents& events)
        : m_state(state)
        , m_events(events)
        , m_weapon(weaponInHand(state))
        , m_from(state.world.player.position)
    {
        const std::optional<int> last = state.arsenal.lastShotTick;
        const UpgradeStats& firstStrike = state.tuning.of(Upgrade::FirstStrike);
        if (state.has(Upgrade::FirstStrike) &&
            (!last || state.world.ticks - *last >= firstStrike.ticks))
            m_extraDamage = firstStrike.amount;
    }

    bool hasLanded() const { return m_hasLanded; }
    /// A generator's hunters never run out, so hitting only those counts neither way.
    bool counts() const { return !m_hasLanded || m_hasEarned; }

    void fly(ShotPath path)
    {
        // A robot that is knocked back is still in the pellet's way.
        std::set<std::size_t> struck;
        for (; path.robot; path = tracePellet(m_state, m_from, path.direction, struck)) {
            Robot& robot = m_state.robots[*path.robot];
            // An earlier pellet may have destroyed it.
            if (!robot.isAlive())
                continue;
            struck.insert(*path.robot);
            if (!strike(robot, m_from, path) ||
                std::ssize(struck) > robotsPiercedBy(m_state, m_state.arsenal.inHand)) {
                intercept(path);
                return;
            }
        }
        intercept(path);
        m_events.push_back({.kind = RobotsEvent::Kind::ShotHitWall,
                            .position = m_from + path.direction * path.distance,
                            .origin = m_from});
        if (m_state.has(Upgrade::Ricochet) && !m_hasLanded && path.distance < m_weapon.range)
            ricochet(m_from + path.direction * (path.distance - 0.05));
    }

private:
    /// Returns false if the pellet glances off.
    bool strike(Robot& robot, Vec2 origin, const ShotPath& path)
    {
        using enum RobotsEvent::Kind;
        const Vec2 end = origin + path.direction * path.distance;
        if (isArmouredAgainst(robot, path.direction, pierces(m_state, m_state.arsenal.inHand))) {
            m_events.push_back({ShotGlances, end - path.direction * robot.halfWidth(), robot.kind,
                                origin, origin != m_from});
            return false;
        }
        m_events.push_back({ShotHitRobot, end, robot.kind, origin, origin != m_from});
        m_hasLanded = true;
        m_hasEarned = m_hasEarned || !robot.isBuilt;
        int damage = m_weapon.damage + std::exchange(m_extraDamage, 0);
        if (m_state.has(Upgrade::Counter) && robot.glowTicks > 0)
            damage *= m_state.tuning.of(Upgrade::Counter).amount;
        if (m_state.has(Upgrade::Frost))
            chillAround(robot.position);
        if (!specOf(robot.kind).sealsExit)
            robot.staggerTicks = std::max(robot.staggerTicks, m_weapon.staggerTicks);
        if (!robot.isHeavy())
            robot.position = slide(m_state.world, robot.position,
                                   path.direction * m_weapon.knockback, robot.bodyRadius());
        hurtRobot(m_state, robot, damage, m_events);
        return true;
    }

    void chillAround(Vec2 place)
    {
        const UpgradeStats& frost = m_state.tuning.of(Upgrade::Frost);
        for (Robot& robot : m_state.robots) {
            if (robot.isAlive() && length(robot.position - place) <= frost.range)
                robot.frostTicks = frost.ticks;
        }
    }

    void intercept(const ShotPath& path)
    {
        if (!m_state.has(Upgrade::Interceptor))
            return;
        std::erase_if(m_state.bolts, [&](const Bolt& bolt) {
            const Vec2 offset = bolt.position - m_from;
            const double ahead = dot(offset, path.direction);
            const bool isHit = ahead > 0 && ahead < path.distance &&
                               std::abs(dot(offset, rightOf(path.direction))) <
                                   m_state.tuning.of(Upgrade::Interceptor).range;
            if (isHit)
                m_events.push_back({RobotsEvent::Kind::BoltHitWall, bolt.position});
            return isHit;
        });
    }

    void ricochet(Vec2 wall)
    {
        Robot* nearest = nullptr;
        double distance = m_state.tuning.of(Upgrade::Ricochet).range;
        for (Robot& robot : m_state.robots) {
            if (robot.isAlive() && length(robot.position - wall) < distance &&
                isLineClear(m_state.world, wall, robot.position)) {
                nearest = &robot;
                distance = length(robot.position - wall);
            }
        }
        if (nearest)
            strike(*nearest, wall, {normalised(nearest->position - wall), distance});
    }

    RobotsState& m_state;
    RobotsEvents& m_events;
    const WeaponStats& m_weapon;
    Vec2 m_from;
    int m_extraDamage = 0;
    bool m_hasLanded = false;
    bool m_hasEarned = false;
};

int hastened(const RobotsState& state, int ticks)
{
    return state.isRunning(Upgrade::Frenzy)
               ? ticks * 100 / (100 + state.tuning.of(Upgrade::Frenzy).amount)
               : ticks;
}

int costOfShot(const RobotsState& state)
{
    return state.isRunning(Upgrade::Frenzy) ? 0 : weaponInHand(state).cost;
}

void fire(RobotsState& state, RobotsEvents& events)
{
    const Player& player = state.world.player;
    Arsenal& arsenal = state.arsenal;
    state.energy = std::max(state.energy - costOfShot(state), 0.0);
    arsenal.chargedAtTick.reset();
    arsenal.readyAtTick = state.world.ticks + hastened(state, weaponInHand(state).restTicks);
    events.push_back({RobotsEvent::Kind::WeaponFires, player.position});
    Shot shot(state, events);
    for (const ShotPath& path : traceShots(state, player.position, player.heading.direction()))
        shot.fly(path);
    arsenal.lastShotTick = state.world.ticks;
    if (shot.counts()) {
        ++arsenal.shots;
        arsenal.shotsLanded += shot.hasLanded() ? 1 : 0;
    }
}

} // namespace

std::vector<ShotPath> traceShots(const RobotsState& state, Vec2 from, Vec2 aim)
{
    const WeaponStats& weapon = weaponInHand(state);
    ShotPath middle = tracePellet(state, from, aim);
    if (!middle.robot && state.tuning.aimAssist > 0)
        middle = assistedShot(state, from, aim).value_or(middle);
    std::vector<ShotPath> paths{middle};
    for (int pellet = 1; pellet < weapon.pellets; ++pellet) {
        const int place = pellet % 2 == 1 ? (pellet + 1) / 2 : -pellet / 2;
        paths.push_back(tracePellet(
            state, from,
            rotated(middle.direction,
                    Angle::fromDegrees(place * weapon.degreesBetweenPellets).direction())));
    }
    return paths;
}

ShotPath traceShot(const RobotsState& state, Vec2 from, Vec2 aim)
{
    return std::ranges::min(traceShots(state, from, aim), {}, [](const ShotPath& path) {
        return path.robot ? path.distance : std::numeric_limits<double>::max();
    });
}

bool pierces(const RobotsState& state, Weapon weapon)
{
    return robotsPiercedBy(state, weapon) > 0;
}

void takeInHand(RobotsState& state, Weapon weapon, RobotsEvents& events)
{
    Arsenal& arsenal = state.arsenal;
    if (weapon == arsenal.inHand || !arsenal.carried.contains(weapon))
        return;
    arsenal.inHand = weapon;
    arsenal.chargedAtTick.reset();
    arsenal.readyAtTick =
        std::max(arsenal.readyAtTick, state.world.ticks + state.tuning.weaponChangeTicks);
    events.push_back({RobotsEvent::Kind::WeaponChanged, state.world.player.position});
}

void useWeapon(RobotsState& state, Command command, RobotsEvents& events)
{
    using enum RobotsEvent::Kind;
    const World& world = state.world;
    Arsenal& arsenal = state.arsenal;
    if (command.weapon > 0)
        takeInHand(state, Weapon(command.weapon - 1), events);
    // One press starts a charge, so that nobody has to hold a button down.
    if (command.fire && !arsenal.chargedAtTick && world.ticks >= arsenal.readyAtTick) {
        if (state.energy < costOfShot(state)) {
            events.push_back({OutOfEnergy, world.player.position});
            return;
        }
        arsenal.chargedAtTick = world.ticks + hastened(state, weaponInHand(state).chargeTicks);
        if (arsenal.chargedAtTick > world.ticks)
            events.push_back({WeaponCharges, world.player.position});
    }
    if (arsenal.chargedAtTick == world.ticks)
        fire(state, events);
}

} // namespace raymaze
