#pragma once

#include "app/play/TickClock.h"
#include "core/world/Rooms.h"
#include "render/art/TilePictures.h"
#include "render/scenery/Sparks.h"

#include <QObject>

namespace raymaze {

class BoardSession;
class CommandSource;
class Mixer;
class Settings;

/// The walk view: it turns steps through doorways into the session's moves.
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

} // namespace raymaze
