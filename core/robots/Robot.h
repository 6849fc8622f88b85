#pragma once

#include "core/base/Square.h"
#include "core/maze/RobotKind.h"

#include <optional>
#include <set>
#include <vector>

namespace raymaze {

enum class BossAttack { Fan, Ring, Charge, Beam };

struct Robot {
    /// That of a light robot, which can be pushed aside.
    static constexpr double radius = specOf(RobotKind::Patroller).radius;

    /// A boss on patrol is asleep. The hunters of a generator start unbuilt.
    enum class State { Patrol, Aim, Chase, Destroyed, Unbuilt };

    Vec2 position;
    Vec2 positionBefore; ///< a tick earlier
    State state = State::Patrol;
    Square target; ///< the square that it is walking into
    Direction travel = Direction::East;
    Square lastSeen;           ///< the player's last known place
    std::vector<Square> route; ///< what is left of a chase after `target`, the last square first
    int glowTicks = 0;
    int reloadTicks = 0;
    int unseenTicks = 0;
    int hitsTaken = 0;
    int lastHitTick = 0; ///< meaningful once it has taken a hit
    RobotKind kind = RobotKind::Patroller;
    Vec2 facing{1, 0}; ///< a unit vector
    double distanceWalked = 0;
    int boltsLeft = 0; ///< of a turret's burst

    Square home; ///< where it started
    /// It comes from the generator at its home, and so earns nothing.
    bool isBuilt = false;
    /// For how much longer it is stopped by a hit or a crash, and slowed by frost.
    int staggerTicks = 0;
    int frostTicks = 0;

    /// A boss's present attack, how many it has made, and how much longer a charge or beam lasts.
    BossAttack attack = BossAttack::Fan;
    int attacksMade = 0;
    /// Its phase when that attack began, so that the lanes do not change during the warning.
    int phaseOfAttack = 0;
    int strikeTicks = 0;
    /// The homes of a hive's generators, and whether one of them stands.
    std::set<Square> generators;
    bool isShielded = false;

    double halfWidth() const { return specOf(kind).halfWidth; }
    double bodyRadius() const { return specOf(kind).radius; }
    bool isHeavy() const { return specOf(kind).isHeavy; }
    bool isBoss() const { return specOf(kind).isBoss; }
    bool isAlive() const { return state < State::Destroyed; }
    bool isAsleep() const { return isBoss() && state == State::Patrol; }
    bool isGeneratorOf(const Robot& hive) const
    {
        return kind == RobotKind::Generator && hive.generators.contains(home);
    }
    bool operator==(const Robot&) const = default;
};

/// A robot's shot in flight.
struct Bolt {
    static constexpr double radius = 0.05;

    Vec2 position;
    Vec2 direction;
    double distanceLeft = 0; ///< to the wall
    RobotKind firedBy = RobotKind::Patroller;

    bool operator==(const Bolt&) const = default;
};

} // namespace raymaze
