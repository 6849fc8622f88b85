#pragma once

#include "app/games/common/TickClock.h"
#include "core/world/Rooms.h"
#include "render/art/TilePictures.h"
#include "render/scenery/Sparks.h"

#include <QCoreApplication>
#include <QObject>

#include <chrono>
#include <memory>

namespace raymaze {

class BoardArea;
class BoardSession;
class CommandSource;
class Controls;
class Mixer;
class Settings;
struct Scene;

/// Walks through a board's rooms, and turns steps through doorways into the session's moves.
class BoardWalk : public QObject {
public:
    BoardWalk(BoardSession& session, CommandSource& commands, Mixer& mixer);

    Direction facing() const;
    double seconds() const { return m_rooms.world().seconds(); }

    void advance(std::chrono::nanoseconds elapsed);
    std::shared_ptr<const Scene> scene(const Settings& settings, bool withNumbers);
    /// Frees its textures, which the next call of scene() paints again.
    void dropScene() { m_scene.reset(); }

private:
    void follow(MoveResult result);
    void returnToPlayer(Direction facing);

    BoardSession& m_session;
    CommandSource& m_commands;
    Mixer& m_mixer;
    Rooms m_rooms;
    Player m_playerBefore;
    TickClock m_clock;
    Sparks m_sparks;
    std::shared_ptr<Scene> m_scene;
    std::pair<PicturePolicy, bool> m_scenePictures;
};

/// A board in the first person: the steering, the mouse and the frames of the walk in its area.
class WalkView {
    Q_DECLARE_TR_FUNCTIONS(WalkView)

public:
    WalkView(BoardSession& session, Controls& controls, Mixer& mixer, BoardArea& area);
    ~WalkView();
    Q_DISABLE_COPY_MOVE(WalkView)

    void setWalking(bool isWalking);
    /// Forgets what was pressed or moved while the board was hidden.
    void resetSteering();
    void dropTextures();
    /// Advances the walk and returns its scene. Call it only while walking.
    std::shared_ptr<const Scene> nextFrame(std::chrono::nanoseconds elapsed, bool showsNumbers);

private:
    /// Stands still while the keyboard is in the notes or the coach.
    class FocusedSteering;

    QString caption() const;

    BoardSession& m_session;
    Controls& m_controls;
    Mixer& m_mixer;
    BoardArea& m_area;
    std::unique_ptr<FocusedSteering> m_steering;
    std::unique_ptr<BoardWalk> m_walk;
};

} // namespace raymaze
