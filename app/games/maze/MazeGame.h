#pragma once

#include "app/games/maze/Listener.h"
#include "core/base/Records.h"
#include "core/course/Course.h"
#include "core/world/World.h"
#include "render/scenery/Props.h"
#include "render/scenery/WorldScene.h"

#include <QCoreApplication>

class QPainter;

namespace raymaze {

class GameHud;
class Simulation;
struct Camera;
struct RunStart;
struct Scene;

/// One attempt at a maze: a game's rules from `core`, and how that game looks and speaks.
/// All else is shared, and lives in Session and PlayScreen.
class MazeGame {
    Q_DECLARE_TR_FUNCTIONS(MazeGame)

public:
    explicit MazeGame(const Maze& maze) : m_worldScene(maze) {}
    virtual ~MazeGame() = default;

    virtual const World& world() const = 0;
    /// What a square holds by now: floor where something has gone, and a barrier as it stands.
    virtual SquareKind kindNow(Square square) const;

    Cues tick(Command command);
    /// To another moment of the same game.
    virtual void jumpTo(const Simulation& moment) = 0;
    /// Adds the sprites and lights to a scene of the maze, and moves its doors.
    virtual void fill(Scene& scene, const FrameTime& moment) const;
    /// Draws what moves, for the view from above. The painter is in units of squares.
    virtual void drawFromAbove(QPainter& /*painter*/, const Camera& /*camera*/,
                               const FrameTime& /*moment*/) const
    {}

    virtual Record result() const = 0;

    /// For the start screen.
    virtual QString goal() const = 0;
    /// A line for the result screen, if the game has more to say than its record.
    virtual QString resultDetails() const { return {}; }
    /// The widgets must not outlive the game.
    virtual std::vector<GameHud*> createHud() const;

private:
    /// One tick of its own rules.
    virtual Cues advance(Command command) = 0;
    Cue cueOf(const WorldEvent& event) const;

    WorldScene m_worldScene;
};

/// Makes the game that a start is for. Through it, this folder needs to know none of them.
using MazeGameFactory = std::unique_ptr<MazeGame> (*)(const RunStart& start);

} // namespace raymaze
