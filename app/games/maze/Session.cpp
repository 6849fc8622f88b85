#include "app/games/maze/Session.h"

#include "app/devices/input/Steering.h"
#include "app/games/common/FirstPerson.h"
#include "core/course/ShareCode.h"
#include "core/pack/PackProgress.h"
#include "core/wording/PuzzleWords.h"
#include "core/world/Hint.h"
#include "render/art/PickupArt.h"
#include "render/scenery/WorldScene.h"

namespace raymaze {
namespace {

/// Plays a run through in the given mazes, whose names or looks may have changed since. Returns
/// null if the run is of other mazes.
std::shared_ptr<const Replay> replayIn(const RunStart& mazes, Run run,
                                       const ProgressCallback& reportProgress)
{
    const auto playAlike = [](const auto& one, const auto& other) {
        return contentKey(*one) == contentKey(*other);
    };
    if (!playAlike(run.start.maze, mazes.maze) ||
        !std::ranges::equal(run.start.laterFloors, mazes.laterFloors, playAlike))
        return nullptr;
    run.start.maze = mazes.maze;
    run.start.laterFloors = mazes.laterFloors;
    return std::make_shared<const Replay>(std::move(run), reportProgress);
}

std::shared_ptr<const Stranding> strandingOf(const Maze& maze)
{
    if (!maze.hasMechanisms())
        return nullptr;
    return std::make_shared<Stranding>(MazeGraph(maze), maze.find(SquareKind::Start).front());
}

/// Checks whether the player can no longer get to a seal that cannot come to them.
bool hasLeftSealBehind(const MazeGame& game)
{
    const World& world = game.world();
    const std::set<Square> fixed = game.sealsToGoTo();
    return !fixed.empty() && routeToExit(*world.maze, world.playersState(), {}, fixed).empty();
}

constexpr double endingTicks = 0.7 * ticksPerSecond;

constexpr int hintTicks = 7 * ticksPerSecond;

} // namespace

MazeSetup MazeSetup::of(const Course& course, std::shared_ptr<const SavedGame> saved,
                        const Run* rival, const ProgressCallback& reportProgress)
{
    MazeSetup setup{course, startOf(course)};
    const Maze& maze = *setup.start.maze;
    if (hasPar(course))
        setup.parBasis = Par::basisOf(maze);
    if (rival)
        setup.rival = replayIn(setup.start, *rival, reportProgress);

    if (saved && saved->maze()) {
        const auto progress = replayIn(setup.start, saved->maze()->run, reportProgress);
        if (progress && progress->end().world().outcome == Outcome::Unfinished) {
            setup.saved = std::move(saved);
            setup.progress = progress;
        }
    }
    setup.stranding = strandingOf(setup.progress ? *setup.progress->end().world().maze : maze);
    return setup;
}

Session::Session(const MazeSetup& setup, MazeGameFactory createGame, CommandSource& commands,
                 const Settings& settings, const PictureFilter& isSharp)
    : m_course(setup.course)
    , m_createGame(createGame)
    , m_commands(commands)
    , m_settings(settings)
    , m_start(setup.start)
    , m_run(setup.progress ? setup.progress->run() : Run{freshStart()})
    , m_game(m_createGame(m_run.start))
    , m_parBasis(setup.parBasis)
    , m_stranding(setup.stranding)
{
    m_run.code = shareCode(m_course).value_or(QString());
    if (setup.progress)
        m_game->jumpTo(setup.progress->end());
    m_commands.reset();
    m_mazeShown = m_game->world().maze;
    showPictures(isSharp);
    // Asking for these sprites has them painted now, and not in the middle of the game.
    ghostSprite();
    trailSprite();
}

void Session::showPictures(const PictureFilter& isSharp)
{
    m_isSharp = isSharp;
    const Maze& maze = *m_game->world().maze;
    Scene scene = emptyScene(maze, themeFor(m_course, maze), isSharp);
    if (m_scene)
        scene.spriteSets = m_scene->spriteSets;
    m_scene = std::make_shared<Scene>(std::move(scene));
}

bool Session::followMaze()
{
    if (m_game->world().maze == m_mazeShown)
        return false;
    m_mazeShown = m_game->world().maze;
    m_stranding = strandingOf(*m_mazeShown);
    m_hintEndTick = 0;
    m_strandedAtTick.reset();
    m_commands.reset();
    // The old scene lives until the new one has taken the sprites that both need.
    const std::shared_ptr<Scene> old = std::exchange(m_scene, nullptr);
    showPictures(m_isSharp);
    m_game->fill(*m_scene, {});
    return true;
}

LiveText Session::clue() const
{
    if (m_course.style != MazeStyle::Puzzle)
        return {};
    return [maze = m_run.start.maze] { return tr("A clue: %1").arg(PuzzleWords::idea(*maze)); };
}

void Session::unlock(bool hadHelp)
{
    m_pending.unlock = true;
    m_run.start.hadHelp = m_run.start.hadHelp || hadHelp;
    tickInPause();
}

void Session::perform(Action action)
{
    if (m_phase != Phase::Playing)
        return;
    for (const Cue& cue : m_game->amend(m_pending, action))
        emit cued(cue);
}

void Session::choose(int index)
{
    if (m_phase != Phase::Paused || !m_game->awaitsChoice())
        return;
    m_pending.upgrade = std::uint8_t(index + 1);
    tickInPause();
    play();
}

std::optional<Par> Session::par() const
{
    return hasPar(m_course) ? std::optional(Par(m_course.mode, m_parBasis)) : std::nullopt;
}

RunStart Session::freshStart() const
{
    RunStart start = m_start;
    start.setAimAssist(m_settings.isOn(Setting::AimAssist));
    start.setNoDamage(m_settings.isOn(Setting::NoDamage));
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
    const Phase next = m_game->awaitsChoice() ? Phase::Paused : Phase::Playing;
    if (m_phase == Phase::Paused) {
        enter(next);
    } else if (m_phase == Phase::Ready && m_run.commands.empty()) {
        // The settings may have changed while the start panel was shown.
        restart();
    } else if (m_phase == Phase::Ready) {
        emit attemptBegun();
        enter(next);
    }
}

void Session::pause()
{
    if (m_phase == Phase::Playing)
        enter(Phase::Paused);
}

void Session::restart()
{
    m_run.start = freshStart();
    m_run.commands.clear();
    m_race.reset();
    m_hintEndTick = 0;
    m_strandedAtTick.reset();
    const auto previous = std::exchange(m_game, m_createGame(m_run.start));
    m_clock = {};
    m_pending = {};
    m_commands.reset();
    followMaze();
    emit attemptBegun();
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

bool Session::robotsWait() const
{
    return specOf(m_course.mode).hasRobots && m_settings.isOn(Setting::RobotsWait);
}

bool Session::hasHelpFromSettings() const
{
    return m_settings.factor(Setting::GameSpeed) < 1 || robotsWait() ||
           (specOf(m_course.mode).hasRobots && m_settings.isOn(Setting::FireOnTarget));
}

// The keys that were pressed meanwhile were meant for a board or a menu.
void Session::tickInPause()
{
    m_commands.reset();
    tick();
}

void Session::tick()
{
    const Command steering = m_commands.nextCommand(m_game->world());
    Command command = std::exchange(m_pending, {});
    command.forward = steering.forward;
    command.right = steering.right;
    command.turn = steering.turn;
    command.fire = steering.fire;
    const bool wasHelped = m_game->help(
        command, {m_commands.hasTurnedByHand(), m_settings.isOn(Setting::FireOnTarget)});
    m_run.start.hadHelp = m_run.start.hadHelp || wasHelped || hasHelpFromSettings();

    // An aim that follows a robot is no act of the player's. The first tick shows them what is
    // there.
    const Command idle{.turn = wasHelped ? command.turn : std::int16_t(0)};
    m_isWaiting = robotsWait() && command == idle && !m_game->isBusy() && !m_run.commands.empty();
    if (m_isWaiting)
        return;

    if (std::ssize(m_run.commands) < Run::maxTicks)
        m_run.commands.push_back(command);
    const Cues cues = m_game->tick(command);
    if (followMaze())
        emit floorBegun();
    for (const Cue& cue : cues)
        emit cued(cue);
    if (m_race && m_race->follow(m_game->world()))
        emit splitTaken(m_race->splits().back());
    if (m_game->world().outcome != Outcome::Unfinished)
        enter(Phase::Ending);
    else if (m_game->awaitsChoice())
        pause();
    else if (m_stranding)
        watchForStranding();
    if (m_phase == Phase::Playing && m_game->world().hasJust(WorldEvent::Kind::LockReached)) {
        emit lockReached(m_game->world().lockInTheWay().value());
        pause();
    }
}

// It pauses a moment later, so that the player first sees and hears what has happened.
void Session::watchForStranding()
{
    constexpr int ticksToTakeItIn = ticksPerSecond;
    const World& world = m_game->world();
    using enum WorldEvent::Kind;
    // The proof knows no seals, so the way to those is looked for after each move that may be
    // final.
    bool mayHaveLeftSeal =
        world.hasJust(GatePassed) || world.hasJust(Switched) || world.hasJust(Teleported);
    // A seal may still be shot through a gate.
    if (m_strandedAtTick && world.seals.size() < m_sealsStanding) {
        m_strandedAtTick.reset();
        mayHaveLeftSeal = true;
    }
    m_sealsStanding = world.seals.size();
    if (!m_strandedAtTick && world.player.square() == world.steppedTo &&
        (m_stranding->isStranded(world.playersState()) ||
         (mayHaveLeftSeal && hasLeftSealBehind(*m_game))))
        m_strandedAtTick = world.ticks;
    if (m_strandedAtTick == world.ticks - ticksToTakeItIn)
        pause();
}

void Session::setRival(std::shared_ptr<const Replay> rival)
{
    m_race = rival ? std::optional(Race(std::move(rival), m_game->world().ticks)) : std::nullopt;
}

bool Session::giveHint()
{
    if (m_phase != Phase::Playing)
        return false;
    if (isStranded()) {
        pause();
        return false;
    }
    const World& world = m_game->world();
    m_run.start.hadHelp = true;
    m_hint = hintFor(world);
    m_hintEndTick = world.ticks + hintTicks;
    const bool isInView =
        m_settings.isOn(Setting::FromAbove) || m_hint.size() < 2 ||
        dot(normalised(m_hint[std::min<std::size_t>(2, m_hint.size() - 1)].centre() -
                       world.player.position),
            world.player.heading.direction()) > 0.6;
    emit cued({Sound::Cell,
               {},
               isInView ? LIVE_TR("Follow the trail on the floor")
                        : LIVE_TR("Turn to find the trail on the floor")});
    return true;
}

FrameTime Session::moment() const
{
    // This exceeds 1 while the game ends, so that sparks still burn out.
    const double ticksSinceLast = m_isWaiting ? 1 : m_clock.ticksUnspent();
    return {std::max(m_game->world().ticks - 1 + ticksSinceLast, 0.0),
            std::min(ticksSinceLast, 1.0), m_settings.reducesMotion()};
}

Guidance Session::guidance() const
{
    const FrameTime now = moment();
    return {m_hint, float(std::clamp((m_hintEndTick - now.tick) / ticksPerSecond, 0.0, 1.0)),
            m_race ? m_race->ghostAt(now.shareOfTick) : std::nullopt};
}

std::shared_ptr<const Scene> Session::scene()
{
    const Player& player = m_game->world().player;
    const FrameTime now = moment();
    const double share = now.shareOfTick;
    const double lead = m_phase == Phase::Playing ? m_commands.viewLead(share) : 0;

    m_scene->clearContents();
    lookThroughEyes(*m_scene, m_settings, m_game->playerBefore(), player, share, lead,
                    m_commands.stance());
    if (m_phase == Phase::Ending || m_phase == Phase::Finished)
        m_scene->brightness *=
            float(1 - 0.45 * std::min(m_clock.ticksUnspent() / endingTicks, 1.0));
    m_game->fill(*m_scene, now);
    const Guidance guides = guidance();
    if (guides.hintStrength > 0)
        addHintTrail(*m_scene, guides.hint, guides.hintStrength);
    if (guides.ghost)
        addGhost(*m_scene, *guides.ghost, now.animationSeconds());
    return m_scene;
}

} // namespace raymaze
