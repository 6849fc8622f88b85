#pragma once

#include "app/play/Cue.h"
#include "core/course/Course.h"
#include "core/course/Records.h"
#include "core/world/World.h"
#include "render/staging/Moment.h"

namespace raymaze {

class GameHud;
class Simulation;
struct RunStart;
struct Scene;

/// One attempt at a maze: a game's rules from `core`, and how that game looks and speaks.
/// All else is shared, and lives in Session and PlayScreen.
class MazeGame {
public:
    static std::unique_ptr<MazeGame> create(const RunStart& start);

    virtual ~MazeGame() = default;

    virtual const World& world() const = 0;
    virtual KeyRing keysHeld() const { return {}; }
    /// Whether what the maze has on a square is still there.
    virtual bool stillHolds(Square square) const = 0;

    Cues tick(Command command);
    /// To another moment of the same game.
    virtual void jumpTo(const Simulation& moment) = 0;
    /// Adds the sprites and lights to a scene of the maze, and moves its doors.
    virtual void fill(Scene& scene, const Moment& moment) const = 0;
    virtual Record result() const = 0;

    /// For the start screen.
    virtual QString goal() const = 0;
    /// A line for the result screen, if the game has more to say than its record.
    virtual QString resultDetails() const { return {}; }
    /// The widgets must not outlive the game.
    virtual std::vector<GameHud*> createHud() const = 0;

private:
    /// One tick of its own rules.
    virtual Cues advance(Command command) = 0;
};

} // namespace raymaze
