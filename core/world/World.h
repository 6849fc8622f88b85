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

/// Something that happened in a tick, for the shell to turn into sound and messages.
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
    /// The barriers that could not shut because a body was in them, and the last tick when one was.
    std::map<Square, int> heldOpenUntilTick;
    /// The square that the player last stepped onto, so that each square takes effect only once.
    Square steppedTo;
    /// The door, gate or barrier whose refusal has been reported, so that it is not repeated.
    std::optional<Square> waitingAt;
    /// What happened in the last tick.
    std::vector<WorldEvent> events;
    int ticks = 0;
    Outcome outcome = Outcome::Unfinished;

    bool isShutDoor(Square square) const
    {
        return doorColour(maze->at(square)) && !doorOpenedAtTick.contains(square);
    }
    /// Checks whether a barrier lets nobody in. It may still be held open by a body inside it.
    bool isBarred(Square square) const
    {
        return isBarrier(maze->at(square)) && !canEnter(maze->at(square), keys, barriers);
    }
    bool isShutBarrier(Square square) const;
    bool blocksSight(Square square) const
    {
        return maze->isWall(square) || isShutDoor(square) || isShutBarrier(square);
    }
    /// Checks a step against gates and barriers, but not against walls or doors.
    bool mayCross(Square from, Direction direction) const
    {
        const Square onto = from.next(direction);
        return gatesAllow(maze->at(from), maze->at(onto), direction) && !isBarred(onto);
    }
    /// Returns the player's square, keys and barriers, for the solver.
    MazeState playersState() const;
    bool hasJust(WorldEvent::Kind kind) const;
    double seconds() const { return double(ticks) / ticksPerSecond; }
    bool operator==(const World&) const = default;
};

/// Advances by one tick: the player turns, walks, and triggers whatever they step on or stand
/// before. Entering the exit's square wins.
void walk(World& world, Command command);

/// Keeps a barrier from shutting on a body. Call it for each body after each walk().
void holdBarriersOpen(World& world, Vec2 centre, double radius);

} // namespace raymaze
