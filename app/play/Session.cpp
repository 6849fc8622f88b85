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

Session::Session(const Course& course, CommandSource& commands, const Settings& settings)
    : m_course(course)
    , m_commands(commands)
    , m_settings(settings)
    , m_start(freshStart(mazeOf(course)))
    , m_game(MazeGame::create(m_start))
    , m_playerBefore(m_game->world().player)
{
    const Maze& maze = *m_game->world().maze;
    m_scene = std::make_shared<Scene>(emptyScene(maze, themeOfCourse(course, maze)));
}

RunStart Session::freshStart(std::shared_ptr<const Maze> maze) const
{
    RunStart start = RunStart::of(std::move(maze), m_course.difficulty);
    start.setAimAssist(m_settings.isOn(Setting::AimAssist));
    return start;
}

std::optional<QString> Session::recordName() const
{
    return raymaze::recordName(m_course, isAssisted());
}

void Session::enter(Phase phase)
{
    m_phase = phase;
    emit phaseChanged();
}

void Session::play()
{
    // The settings may have changed while the start panel was shown.
    if (m_phase == Phase::Ready)
        restart();
    else if (m_phase == Phase::Paused)
        enter(Phase::Playing);
}

void Session::pause()
{
    if (m_phase == Phase::Playing)
        enter(Phase::Paused);
}

void Session::restart()
{
    m_start = freshStart(m_start.maze);
    const auto previous = std::exchange(m_game, MazeGame::create(m_start));
    m_playerBefore = m_game->world().player;
    m_clock = {};
    emit gameReplaced();
    enter(Phase::Playing);
}

void Session::advance(std::chrono::nanoseconds elapsed)
{
    if (m_phase != Phase::Playing && m_phase != Phase::Ending)
        return;
    m_clock.addFrame(atGameSpeed(elapsed, m_settings));
    while (m_phase == Phase::Playing && m_clock.takeTick())
        tick();
    if (m_phase == Phase::Ending && m_clock.ticksUnspent() >= endingTicks)
        enter(Phase::Finished);
}

void Session::tick()
{
    m_playerBefore = m_game->world().player;
    m_start.hadHelp = m_start.hadHelp || m_settings.factor(Setting::GameSpeed) < 1;
    for (const Cue& cue : m_game->advance(m_commands.nextCommand()))
        emit cued(cue);
    const World& world = m_game->world();
    if (hasTakenStep(m_playerBefore, world.player))
        emit cued({Sound::Step});
    if (world.outcome == Outcome::Unfinished)
        return;
    emit cued({world.outcome == Outcome::Won ? Sound::Won : Sound::Lost});
    enter(Phase::Ending);
}

Moment Session::moment() const
{
    // Past 1 while the game ends, so that sparks still burn out.
    const double ticksSinceLast = m_clock.ticksUnspent();
    return {std::max(m_game->world().ticks - 1 + ticksSinceLast, 0.0),
            std::min(ticksSinceLast, 1.0), m_settings.reducesMotion()};
}

std::shared_ptr<const Scene> Session::scene()
{
    const Player& player = m_game->world().player;
    const Moment now = moment();
    const double share = now.shareOfTick;
    const double lead = m_phase == Phase::Playing ? m_commands.viewLead(share) : 0;

    m_scene->clearContents();
    lookThroughEyes(*m_scene, m_settings, m_playerBefore, player, share, lead);
    if (m_phase == Phase::Ending || m_phase == Phase::Finished)
        m_scene->brightness *=
            float(1 - 0.45 * std::min(m_clock.ticksUnspent() / endingTicks, 1.0));
    m_game->fill(*m_scene, now);
    return m_scene;
}

} // namespace raymaze
