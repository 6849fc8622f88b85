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

class Controls;
class GameHud;
class Panel;
class Simulation;
struct Camera;
struct RunStart;
struct Scene;

/// One attempt at a maze: a game's rules from `core`, and how that game looks and speaks.
/// All else is shared, and lives in Session and PlayScreen.
class MazeGame {
    Q_DECLARE_TR_FUNCTIONS(MazeGame)

public:
    virtual ~MazeGame() = default;

    virtual const World& world() const = 0;
    /// Returns the maze with floor where something has gone, and its barriers as they stand.
    const Maze& mazeNow() const { return worldScene().mazeNow(); }

    Cues tick(Command command);
    /// Replaces the state by that of another moment of the same game.
    void jumpTo(const Simulation& moment);
    /// Returns the player as of the tick before, from which the camera glides. After a jump or a
    /// teleport there is nothing to glide from, and it returns the present player.
    const Player& playerBefore() const { return m_playerBefore ? *m_playerBefore : world().player; }
    /// Adds the sprites and lights to a scene of the maze, and moves its doors.
    virtual void fill(Scene& scene, const FrameTime& moment) const;
    /// Draws what moves, for the view from above. The painter is in units of squares.
    virtual void drawFromAbove(QPainter& /*painter*/, const Camera& /*camera*/,
                               const FrameTime& /*moment*/) const
    {}

    /// Lists the game's own actions that the player may come to need in the present maze.
    virtual std::vector<Action> actions() const { return {}; }
    /// Puts what one of those asks for into a command.
    virtual Cues amend(Command& /*command*/, Action /*action*/) { return {}; }

    /// How the player wants to be helped with the next command.
    struct Help {
        bool hasTurnedByHand = false;
        bool firesOnTarget = false;
    };
    /// Aims and fires for the player, as far as they have asked for it. Returns whether it did.
    virtual bool help(Command& /*command*/, Help /*wanted*/) { return false; }
    /// Checks whether something that the player has begun still needs time.
    virtual bool isBusy() const;

    /// Something that a player would see.
    struct Sight {
        QString name;
        Vec2 place;
    };
    /// Lists the enemies in sight, the nearest first.
    virtual std::vector<Sight> enemies() const { return {}; }
    /// Checks whether a shot would hit one of them.
    virtual bool isOnTarget() const { return false; }
    /// Checks whether one has been in sight lately.
    virtual bool isInFight() const { return false; }
    /// Returns the squares of the seals that will not come to the player.
    virtual std::set<Square> sealsToGoTo() const { return {}; }
    /// Says what the game's gauges show.
    virtual QString gauges() const { return {}; }

    /// Checks whether the game stands between two mazes, until the player has chosen an upgrade.
    virtual bool awaitsChoice() const { return false; }
    /// Creates the panel for that choice. It calls `choose` with the index of the one that is
    /// chosen.
    virtual Panel* createChoicePanel(const Controls& /*controls*/,
                                     const std::function<void(int)>& /*choose*/) const
    {
        return nullptr;
    }
    /// Says how far a game of several mazes has come. It is empty for any other.
    virtual QString stage() const { return {}; }
    /// Adds to that what the player has, for one who comes back to the game.
    virtual QString standing() const { return {}; }

    virtual Record result() const = 0;

    /// Returns the sentence that tells the player what to do.
    virtual QString goal() const = 0;
    /// Returns a line for the result panel, if the game has more to say than its record.
    virtual QString resultDetails() const { return {}; }
    /// A count for the result panel, such as "Treasure" and "3 of 5".
    struct Tally {
        LiveText caption;
        LiveText value;
    };
    /// They must not outlive the game.
    virtual std::vector<Tally> tallies() const;
    /// The widgets must not outlive the game.
    virtual std::vector<GameHud*> createHud() const;

private:
    /// Advances the game's own rules by one tick.
    virtual Cues advance(Command command) = 0;
    virtual void setState(const Simulation& moment) = 0;
    /// Checks whether the game's own rules have emptied a square.
    virtual bool hasGone(Square /*square*/) const { return false; }
    Cue cueOf(const WorldEvent& event) const;
    const WorldScene& worldScene() const;

    /// It follows the world only when it is looked at, which is less often than the world changes.
    mutable std::optional<WorldScene> m_worldScene;
    mutable const Maze* m_followedMaze = nullptr;
    mutable bool m_hasChanged = true;
    std::optional<Player> m_playerBefore;
};

/// Creates the game for a run's mode, so that this folder need not know the modes' classes.
using MazeGameFactory = std::unique_ptr<MazeGame> (*)(const RunStart& start);

} // namespace raymaze
