#pragma once

#include "core/course/Course.h"
#include "core/course/Records.h"
#include "core/world/World.h"

namespace raymaze {

class GameHud;
struct Scene;

/// The instant that a frame shows: somewhere between the last tick and the one before.
struct Moment {
    double tick = 0;
    double shareOfTick = 1;
    bool reducesMotion = false;

    /// The time for whatever moves only for show.
    double animationSeconds() const { return reducesMotion ? 0 : tick / ticksPerSecond; }
};

/// One attempt at a maze: a game's rules from `core`, and how that game looks and speaks.
/// All else is shared, and lives in Session and PlayScreen.
class MazeGame {
public:
    static std::unique_ptr<MazeGame> create(const Course& course, std::shared_ptr<const Maze> maze);

    virtual ~MazeGame() = default;

    virtual const World& world() const = 0;
    /// One tick. Returns what the HUD should say about it.
    virtual QStringList advance(Command command) = 0;
    /// Adds the sprites and lights to a scene of the maze, and moves its doors.
    virtual void fill(Scene& scene, const Moment& moment) const = 0;
    virtual Record result() const = 0;

    /// For the start screen.
    virtual QString goal() const = 0;
    /// The widget must not outlive the game.
    virtual GameHud* createHud() const = 0;
};

} // namespace raymaze
