#pragma once

#include "core/base/Random.h"
#include "core/robots/RobotsTuning.h"
#include "core/world/World.h"

#include <set>

namespace raymaze {

struct Robot {
    /// It is also the half width that the player's shots must hit.
    static constexpr double radius = 0.2;
    /// A guard fills a corridor.
    static constexpr double guardRadius = 0.4;

    enum class State { Patrol, Aim, Chase, Destroyed };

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

    double halfWidth() const { return kind == RobotKind::Guard ? guardRadius : radius; }
    /// Checks whether the robot is too heavy to be pushed aside.
    bool isHeavy() const { return kind == RobotKind::Turret || kind == RobotKind::Guard; }
    bool isAlive() const { return state != State::Destroyed; }
    bool operator==(const Robot&) const = default;
};

/// A robot's shot in flight.
struct Bolt {
    static constexpr double radius = 0.05;

    Vec2 position;
    Vec2 direction;
    double distanceLeft = 0; ///< to the wall

    bool operator==(const Bolt&) const = default;
};

/// Something that happened in a tick of Robots, for the shell to turn into sound and captions.
struct RobotsEvent {
    enum class Kind {
        ShotHitWall,
        ShotHitRobot,
        ShotGlances, ///< off a guard's armour
        RobotDestroyed,
        OutOfEnergy,
        RobotWarns,
        RobotFires,
        HunterRuns,
        HunterDischarges,
        BoltHitWall,
        PlayerHit, ///< its position is on the side that the hit came from
        ShieldCellTaken,
        EnergyCellTaken,
    };

    Kind kind;
    Vec2 position;
    RobotKind robot = RobotKind::Patroller; ///< the robot that acts or is shot, if any
};

using RobotsEvents = std::vector<RobotsEvent>;

/// A game of Robots.
struct RobotsState {
    static constexpr int fullCharge = 100;

    RobotsState(World startingWorld, const RobotsTuning& robotsTuning, Seed seed);

    World world;
    RobotsTuning tuning;
    Random random;
    /// Destroyed robots stay in the list, so an index always means the same robot.
    std::vector<Robot> robots;
    std::vector<Bolt> bolts;
    std::set<Square> takenCells;
    int shield = fullCharge;
    double energy = fullCharge;
    int gunReadyAtTick = 0;
    int shortestRouteSteps = 0;

    int robotsLeft() const;
    bool operator==(const RobotsState&) const = default;
};

} // namespace raymaze
