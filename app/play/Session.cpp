#include "app/play/Session.h"

#include "app/input/CommandSource.h"
#include "app/play/FirstPerson.h"
#include "render/staging/MazeScene.h"

namespace raymaze {
namespace {

constexpr double endingTicks = 0.7 * ticksPerSecond;

Theme themeOfCourse(const Course& course, const Maze& maze)
{
    const auto* level = std::get_if<Level>(&course.source);
    return themeFor(maze, level ? std::optional(level->number) : std::nullopt);
}

} // namespace

Session::Session(const Course& course, CommandSource& commands)
    : m_course(course)
    , m_commands(commands)
    , m_game(MazeGame::create(course, mazeOf(course)))
    , m_playerBefore(m_game->world().player)
{
    const Maze& maze = *m_game->world().maze;
    m_scene = std::make_shared<Scene>(emptyScene(maze, themeOfCourse(course, maze)));
}

void Session::enter(Phase phase)
{
    m_phase = phase;
    emit phaseChanged();
}

void Session::play()
{
    if (m_phase == Phase::Ready || m_phase == Phase::Paused)
        enter(Phase::Playing);
}

void Session::pause()
{
    if (m_phase == Phase::Playing)
        enter(Phase::Paused);
}

void Session::restart()
{
    const auto previous = std::exchange(m_game, MazeGame::create(m_course, m_game->world().maze));
    m_playerBefore = m_game->world().player;
    m_clock = {};
    emit gameReplaced();
    enter(Phase::Playing);
}

void Session::advance(std::chrono::nanoseconds elapsed)
{
    if (m_phase != Phase::Playing && m_phase != Phase::Ending)
        return;
    m_clock.addFrame(elapsed);
    while (m_phase == Phase::Playing && m_clock.takeTick())
        tick();
    if (m_phase == Phase::Ending && m_clock.ticksUnspent() >= endingTicks)
        enter(Phase::Finished);
}

void Session::tick()
{
    m_playerBefore = m_game->world().player;
    for (const QString& text : m_game->advance(m_commands.nextCommand()))
        emit message(text);
    if (m_game->world().outcome != Outcome::Unfinished)
        enter(Phase::Ending);
}

Moment Session::moment(const Settings& settings) const
{
    // Past 1 while the game ends, so that sparks still burn out.
    const double ticksSinceLast = m_clock.ticksUnspent();
    return {std::max(m_game->world().ticks - 1 + ticksSinceLast, 0.0),
            std::min(ticksSinceLast, 1.0), settings.reducesMotion()};
}

std::shared_ptr<const Scene> Session::scene(const Settings& settings)
{
    const Player& player = m_game->world().player;
    const Moment now = moment(settings);
    const double share = now.shareOfTick;
    const double lead = m_phase == Phase::Playing ? m_commands.viewLead(share) : 0;

    m_scene->clearContents();
    lookThroughEyes(*m_scene, settings, m_playerBefore, player, share, lead);
    if (m_phase == Phase::Ending || m_phase == Phase::Finished)
        m_scene->brightness *=
            float(1 - 0.45 * std::min(m_clock.ticksUnspent() / endingTicks, 1.0));
    m_game->fill(*m_scene, now);
    return m_scene;
}

} // namespace raymaze
