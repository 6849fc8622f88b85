#pragma once

#include "app/play/Cue.h"
#include "core/course/Course.h"
#include "core/course/Records.h"
#include "core/world/World.h"
#include "render/staging/Moment.h"

namespace raymaze {

class GameHud;
struct RunStart;
struct Scene;

/// One attempt at a maze: a game's rules from `core`, and how that game looks and speaks.
/// All else is shared, and lives in Session and PlayScreen.
class MazeGame {
public:
    static std::unique_ptr<MazeGame> create(const RunStart& start);

    virtual ~MazeGame() = default;

    virtual const World& world() const = 0;
    /// One tick.
    virtual Cues advance(Command command) = 0;
    /// Adds the sprites and lights to a scene of the maze, and moves its doors.
    virtual void fill(Scene& scene, const Moment& moment) const = 0;
    virtual Record result() const = 0;

    /// For the start screen.
    virtual QString goal() const = 0;
    /// A line for the result screen, if the game has more to say than its record.
    virtual QString resultDetails() const { return {}; }
    /// The widgets must not outlive the game.
    virtual std::vector<GameHud*> createHud() const = 0;
};

} // namespace raymaze
