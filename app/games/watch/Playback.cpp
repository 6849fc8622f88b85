#include "app/games/watch/Playback.h"

#include "app/games/Games.h"
#include "app/games/common/FirstPerson.h"

namespace raymaze {

Playback::Playback(std::shared_ptr<const Replay> replay, const Course& course,
                   const Settings& settings, const PictureFilter& isSharp)
    : m_replay(std::move(replay))
    , m_settings(settings)
    , m_game(createMazeGame(m_replay->run().start))
    , m_course(course)
{
    showPictures(isSharp);
}

void Playback::showPictures(const PictureFilter& isSharp)
{
    m_isSharp = isSharp;
    m_mazeShown = m_game->world().maze;
    // The old scene lives until the new one has taken the sprites that both need.
    const std::shared_ptr<Scene> old =
        std::exchange(m_scene, std::make_shared<Scene>(emptyScene(
                                   *m_mazeShown, themeFor(m_course, *m_mazeShown), isSharp)));
    m_game->fill(*m_scene, {});
}

void Playback::followMaze()
{
    if (m_game->world().maze != m_mazeShown)
        showPictures(m_isSharp);
}

void Playback::seek(int tick)
{
    m_game->jumpTo(m_replay->at(tick));
    followMaze();
    m_clock = {};
}

Cues Playback::advance(std::chrono::nanoseconds elapsed, double speed)
{
    Cues cues;
    m_clock.addFrame(elapsed, speed);
    while (!isAtEnd() && m_clock.takeTick()) {
        std::ranges::move(m_game->tick(m_replay->run().commands[tick()]), std::back_inserter(cues));
    }
    followMaze();
    return cues;
}

FrameTime Playback::moment() const
{
    const double share = isAtEnd() ? 1 : m_clock.ticksUnspent();
    return {std::max(tick() - 1 + share, 0.0), share, m_settings.reducesMotion()};
}

std::shared_ptr<const Scene> Playback::scene()
{
    const FrameTime now = moment();
    const int lastTurn = tick() > 0 ? m_replay->run().commands[tick() - 1].turn : 0;
    m_scene->clearContents();
    lookThroughEyes(*m_scene, m_settings, m_game->playerBefore(), m_game->world().player,
                    now.shareOfTick, (now.shareOfTick - 1) * lastTurn);
    m_game->fill(*m_scene, now);
    return m_scene;
}

} // namespace raymaze
