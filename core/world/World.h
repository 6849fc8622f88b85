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
    /// What the map shows: the walked squares, and the whole of each room that was entered.
    Grid<bool> mapped;
    /// The top left and the bottom right corner of a rectangle round all of that.
    Vec2 mappedFrom;
    Vec2 mappedTo;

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
        Switched,
        TreasureTaken,
        SecretNear,
        SecretOpened,
        LockReached,
        LockOpened,
        TextFaced,
        ExitRefuses,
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
    /// Marks the secrets and locks, to which collisions need quick access. Empty if there are none.
    Grid<bool> thingDoors;
    Player player;
    Trail trail;
    /// A key lies on its square until the player has walked there.
    KeyRing keys;
    /// The doors, secrets and locks that are open.
    std::map<Square, int> doorOpenedAtTick;
    /// The treasure that was taken, and the secrets that were opened.
    std::set<Square> found;
    /// The sign or picture that the player faces from the next square.
    std::optional<Square> faced;
    /// The signs and pictures that they have faced, the first one first.
    std::vector<Square> read;
    Barriers barriers;
    /// When each channel was last flipped.
    std::array<std::optional<int>, allChannels.size()> flippedAtTick;
    /// The barriers that could not shut because a body was in them, and the last tick when one was.
    std::map<Square, int> heldOpenUntilTick;
    /// Where the robots started that keep the exit shut, and that can be harmed now.
    std::set<Square> seals;
    /// The square that the player last stepped onto, so that each square takes effect only once.
    Square steppedTo;
    /// The door, lock, gate or barrier whose refusal has been reported, so that it is not repeated.
    std::optional<Square> waitingAt;
    /// What happened in the last tick.
    std::vector<WorldEvent> events;
    int ticks = 0;
    Outcome outcome = Outcome::Unfinished;

    bool isShutThing(Square square) const
    {
        return thingDoors.valueOr(square, false) && !doorOpenedAtTick.contains(square);
    }
    /// A secret is wall until it is opened.
    bool isWall(Square square) const
    {
        return maze->isWall(square) && (!thingDoors.valueOr(square, false) || isShutThing(square));
    }
    /// A lock counts as a door.
    bool isShutDoor(Square square) const
    {
        const SquareKind kind = maze->at(square);
        if (kind == SquareKind::Floor)
            return isShutThing(square);
        return doorColour(kind) && !doorOpenedAtTick.contains(square);
    }
    /// Returns the lock that the player is pushing against, if any.
    std::optional<Square> lockInTheWay() const
    {
        return waitingAt && isShutThing(*waitingAt) ? waitingAt : std::nullopt;
    }
    /// Checks whether a barrier lets nobody in. It may still be held open by a body inside it.
    bool isBarred(Square square) const
    {
        return isBarrier(maze->at(square)) &&
               !barriers.isOpen(maze->at(square), maze->contentsOf(square).channel());
    }
    bool isShutBarrier(Square square) const;
    /// Returns when the channel of a barrier was last flipped, if ever.
    std::optional<int> lastFlipOf(Square barrier) const
    {
        return flippedAtTick[int(maze->contentsOf(barrier).channel())];
    }
    bool blocksSight(Square square) const
    {
        return isWall(square) || isShutDoor(square) || isShutBarrier(square);
    }
    /// Checks a step against gates and barriers, but not against walls or doors.
    bool mayCross(Square from, Direction direction) const
    {
        const Square onto = from.next(direction);
        return gatesAllow(maze->at(from), maze->at(onto), direction) && !isBarred(onto);
    }
    /// Returns the player's square, keys and barriers, for the solver.
    MazeState playersState() const;
    /// Returns routeToExit() from where the player stands, by way of the seals and any further
    /// stops.
    std::vector<Square> remainingRoute(std::set<Square> stops = {}) const;
    bool hasJust(WorldEvent::Kind kind) const;
    double seconds() const { return double(ticks) / ticksPerSecond; }
    bool operator==(const World&) const = default;
};

/// Advances by one tick: the player turns, walks, and triggers whatever they step on or stand
/// before. Entering the exit's square wins, unless it is sealed.
void walk(World& world, Command command);

/// Keeps a barrier from shutting on a body. Call it for each body after each walk().
void holdBarriersOpen(World& world, Vec2 centre, double radius);

} // namespace raymaze
