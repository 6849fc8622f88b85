#pragma once

#include "core/maze/Moves.h"
#include "core/world/Command.h"
#include "core/world/WalkTuning.h"

#include <map>
#include <memory>

namespace raymaze {

struct Player {
    static constexpr double radius = 0.2;

    Vec2 position;
    Vec2 velocity; ///< squares a tick
    Angle heading;
    double distanceWalked = 0;

    Square square() const { return Square::at(position); }
    bool operator==(const Player&) const = default;
};

/// Where the player has been.
struct Trail {
    Grid<bool> walked;
    std::vector<Vec2> path;

    bool operator==(const Trail&) const = default;
};

enum class Outcome { Unfinished, Won, Lost };

struct WorldEvent {
    enum class Kind {
        KeyTaken,
        DoorOpened,
        DoorNeedsKey,
        Teleported,
        GatePassed,
        GateRefuses,
        BarrierRefuses,
        Switched
    };

    Kind kind;
    Square square;

    bool operator==(const WorldEvent&) const = default;
};

/// What the maze games have in common: a player who walks a maze, against a clock, to its exit.
struct World {
    /// The maze must have passed validate().
    World(std::shared_ptr<const Maze> validMaze, WalkTuning walkTuning);

    std::shared_ptr<const Maze> maze;
    WalkTuning tuning;
    bool hasMechanisms;
    Player player;
    Trail trail;
    /// A key lies on its square until the player has walked there.
    KeyRing keys;
    std::map<Square, int> doorOpenedAtTick;
    Barriers barriers = Barriers::AsDrawn;
    std::optional<int> flippedAtTick;
    /// The barriers that were flipped shut on somebody, and the last tick for which they waited.
    std::map<Square, int> heldOpenUntilTick;
    /// Where the player's last step from square to square has ended.
    Square steppedTo;
    /// The door, gate or barrier that the player stands at, which has said why it stops them.
    std::optional<Square> waitingAt;
    /// Of the last tick.
    std::vector<WorldEvent> events;
    int ticks = 0;
    Outcome outcome = Outcome::Unfinished;

    bool isShutDoor(Square square) const
    {
        return doorColour(maze->at(square)) && !doorOpenedAtTick.contains(square);
    }
    /// Whether a barrier lets nobody in. It may still be waiting for somebody to leave.
    bool isBarred(Square square) const
    {
        return isBarrier(maze->at(square)) && !canEnter(maze->at(square), keys, barriers);
    }
    bool isShutBarrier(Square square) const;
    bool blocksSight(Square square) const
    {
        return maze->isWall(square) || isShutDoor(square) || isShutBarrier(square);
    }
    /// It considers gates and barriers, but not walls or doors.
    bool mayCross(Square from, Direction direction) const
    {
        const Square onto = from.next(direction);
        return gatesAllow(maze->at(from), maze->at(onto), direction) && !isBarred(onto);
    }
    /// The player's square, keys and barriers, for the solver.
    MazeState playersState() const;
    bool hasJust(WorldEvent::Kind kind) const;
    double seconds() const { return double(ticks) / ticksPerSecond; }
    bool operator==(const World&) const = default;
};

/// One tick of turning and walking, and of all that the player steps on or stands before. Entering
/// the exit's square wins.
void walk(World& world, Command command);

/// Keeps a barrier from shutting on a body. Call it for each one after each walk().
void holdBarriersOpen(World& world, Vec2 centre, double radius);

} // namespace raymaze
