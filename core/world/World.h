#pragma once

#include "core/maze/Maze.h"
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

/// What the maze games have in common: a player who walks a maze, against a clock, to its exit.
struct World {
    /// The maze must have passed validate().
    World(std::shared_ptr<const Maze> validMaze, WalkTuning walkTuning);

    std::shared_ptr<const Maze> maze;
    WalkTuning tuning;
    Player player;
    Trail trail;
    std::map<Square, int> doorOpenedAtTick;
    int ticks = 0;
    Outcome outcome = Outcome::Unfinished;

    bool isShutDoor(Square square) const
    {
        return doorColour(maze->at(square)) && !doorOpenedAtTick.contains(square);
    }
    double seconds() const { return double(ticks) / ticksPerSecond; }
    bool operator==(const World&) const = default;
};

/// One tick of turning and walking. Entering the exit's square wins.
void walk(World& world, Command command);

} // namespace raymaze
