#include "app/games/maze/PlayScreen.h"

#include "app/devices/input/Controls.h"
#include "app/devices/input/TouchControls.h"
#include "app/games/common/ControlHints.h"
#include "app/games/common/GamePanels.h"
#include "app/games/common/PictureQuestion.h"
#include "app/games/maze/MapPanel.h"
#include "app/games/maze/ResultPanel.h"
#include "app/games/maze/SignsPanel.h"
#include "app/games/maze/StartPanel.h"
#include "app/profile/settings/Settings.h"
#include "core/base/Background.h"
#include "core/wording/CourseWords.h"
#include "core/wording/Samples.h"
#include "core/wording/ThingWords.h"
#include "render/scene/Scene.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QRandomGenerator>
#include <QThreadPool>
#include <QTimer>

namespace raymaze {
namespace {

/// Each one costs a player who scans a wait, so these are few, and the most needed come first.
std::vector<Action> actionsToScanIn(const MazeGame& game)
{
    using enum Action;
    std::vector actions{Forward, TurnLeft, TurnRight};
    if (const std::vector<Action> own = game.actions(); !own.empty()) {
        actions.push_back(NextTarget);
        actions.insert(actions.end(), own.begin(), own.end());
        actions.insert(actions.end(), {StepLeft, StepRight});
    }
    actions.insert(actions.end(), {Back, Map, Hint, Pause});
    return actions;
}

} // namespace

PlayScreen::PlayScreen(Settings& settings, Controls& controls, Mixer& mixer,
                       MazeGameFactory createGame)
    : AttemptScreen(controls, mixer)
    , m_settings(settings)
    , m_createGame(createGame)
    , m_steering(controls, this)
{
    setLiveAccessibleName(this, LIVE_TR("Game view"));

    addLayer(&m_steering.touch());
    connect(&controls, &Controls::pressed, this, &PlayScreen::perform);
    connect(&settings, &Settings::changed, this, &PlayScreen::showPictures);
    connect(&controls, &Controls::keyboardLost, this, &PlayScreen::pause);

    connect(&m_steering.pointer(), &Pointer::pauseRequested, this, &PlayScreen::pause);
    connect(&m_steering.pointer(), &Pointer::scrolled, this,
            [this](bool isDown) { perform(isDown ? Action::NextWeapon : Action::PreviousWeapon); });
    connect(&m_steering.steps(), &StepSteering::hitWall, this, [this] {
        present({Sound::Refused});
        m_narrator->reportWall();
    });
    connect(&m_steering.steps(), &StepSteering::leaned, this, [this] {
        present({Sound::Step});
        m_narrator->reportSidestep();
    });
    connect(&controls, &Controls::deviceChanged, this, [this, &controls] {
        if (!isMoving())
            return;
        m_hud->arrange();
        if (controls.device() == Controls::Device::Touch)
            m_steering.engagePointer();
    });
}

PlayScreen::~PlayScreen()
{
    saveIfRunning();
}

void PlayScreen::saveIfRunning()
{
    if (m_session && phase() == Phase::Playing)
        m_keeper->save();
}

void PlayScreen::load(const MazeSetup& setup, PlayContext context)
{
    // The old session lives a little longer, in case the new one can share its textures.
    auto session = std::make_unique<Session>(setup, m_createGame, m_steering, m_settings,
                                             pictureFilterOf(context, m_settings));
    unload();
    m_session = std::move(session);
    m_keeper.emplace(*m_session, setup, context);
    setContext(std::move(context));

    connect(m_session.get(), &Session::splitTaken, this,
            [this](qint64 behind) { m_hud->setSplit(behind); });
    connect(m_session.get(), &Session::phaseChanged, this, &PlayScreen::showPhase);
    connect(m_session.get(), &Session::attemptBegun, this, &PlayScreen::beginAttempt);
    connect(m_session.get(), &Session::floorBegun, this, [this] {
        m_keeper->markers().clear();
        showFloor();
    });
    connect(m_session.get(), &Session::cued, this, &PlayScreen::present);
    connect(m_session.get(), &Session::lockReached, this, &PlayScreen::openLock);

    beginAttempt();
    showPhase();
}

void PlayScreen::unload()
{
    saveIfRunning();
    const std::unique_ptr<Session> ending = std::move(m_session);
    m_steering.pointer().disengage();
    m_steering.touch().setWanted(false);
    setContext({});
    m_listener.reset();
    m_narrator.reset();
    m_guide.reset();
    m_hud.reset();
    m_keeper.reset();
    setPanel(nullptr);
}

void PlayScreen::beginAttempt()
{
    m_keeper->beginAttempt();
    const bool wantsGhost = m_keeper->hasFriendsRun() || m_settings.isOn(Setting::Ghost);
    m_session->setRival(wantsGhost ? m_keeper->ghost() : nullptr);
    showFloor();
}

void PlayScreen::showFloor()
{
    m_listener.emplace(mixer(), m_session->game(), m_settings);
    m_guide.emplace(m_session->game(), m_keeper->markers(), [this] { m_keeper->save(); });
    m_narrator.emplace(m_session->game(), *m_guide, controls(), *this);
    createHud();
}

void PlayScreen::createHud()
{
    std::vector buttons{Action::Pause, Action::FullScreen, Action::Map, Action::Hint};
    std::ranges::copy(m_session->game().actions(), std::back_inserter(buttons));
    m_steering.touch().setButtons(buttons);
    Controls::markAsGameView(*this, actionsToScanIn(m_session->game()));
    m_hud = std::make_unique<Hud>(m_session->game(), m_session->course(), m_settings,
                                  &m_steering.touch());
    if (m_keeper->hasFriendsRun())
        m_hud->setBest(m_keeper->friendsResult(), true);
    else if (m_keeper->counts())
        m_hud->setBest(m_keeper->bestBefore(), false);
    addLayer(m_hud.get());
    m_hud->lower();
    m_hud->showMarkers(m_keeper->markers());
    m_hud->setMapShown(m_keeper->showsMap());
    m_hud->setVisible(isMoving());
}

void PlayScreen::present(const Cue& cue)
{
    m_listener->hear(cue);
    LiveText message = cue.message;
    if (cue.action)
        message = [this, cue] {
            return (cue.message() + u' ' + ControlHints::sentence(controls(), *cue.action))
                .trimmed();
        };
    const bool isNews = message && m_hud->say(message);
    if (isNews && cue.recurs)
        m_narrator->remind(message());
    else if (isNews)
        announce(*this, message());
    if (cue.isUrgent)
        announceAtOnce(*this, cue.spoken());
    else if (cue.spoken)
        announce(*this, cue.spoken());
}

void PlayScreen::showPictures()
{
    if (!m_session || m_session->game().world().maze->pictures().isEmpty())
        return;
    m_session->showPictures(pictureFilterOf(context(), m_settings));
    emit needsFrame();
}

void PlayScreen::openLock(Square lock)
{
    m_pauseView = PauseView::Lock;
    // The board takes this screen's place, which must not happen in the middle of a frame.
    QTimer::singleShot(0, m_session.get(), [this, lock] {
        if (m_pauseView != PauseView::Lock)
            return;
        const Maze& maze = *m_session->game().world().maze;
        PlayContext atLock{
            .scorekeeper = m_keeper->locks(), .exit = BackToMaze(), .pictures = context().pictures};
        if (BuiltInPacks::hasThingsOf(maze))
            atLock.builtInRules = maze.things.at(lock).board->rules;
        emit lockRequested({ThingWords::board(maze, lock)}, atLock);
    });
}

void PlayScreen::returnFromLock()
{
    if (const std::optional<UncannyGame> solved = std::exchange(m_keeper->locks()->solved, {}))
        m_session->unlock(solved->isAssisted);
    m_session->play();
}

std::optional<QPointF> PlayScreen::playerOnScreen() const
{
    return m_settings.isOn(Setting::FromAbove) ? std::optional(QRectF(rect()).center())
                                               : std::nullopt;
}

void PlayScreen::showPhase()
{
    const Phase phase = m_session->phase();
    if (phase != Phase::Paused)
        m_pauseView = PauseView::Menu;
    else if (m_session->game().awaitsChoice())
        m_pauseView = PauseView::Choice;
    if (phase == Phase::Playing) {
        m_steering.reset();
        m_steering.setPlayerOnScreen(playerOnScreen());
        m_steering.engagePointer();
    } else if (phase != Phase::Ending) {
        m_steering.pointer().disengage();
    }
    m_listener->listen(phase == Phase::Playing);
    m_steering.touch().setWanted(isMoving());
    m_hud->setVisible(isMoving());
    m_hud->arrange();
    setFocusPolicy(isMoving() ? Qt::StrongFocus : Qt::NoFocus);

    m_keeper->save();

    switch (phase) {
    case Phase::Ready: showReadyPanel(createStartPanel()); break;
    case Phase::Playing:
        setPanel(nullptr, this);
        m_narrator->greet();
        prepareNextMaze();

        break;
    case Phase::Paused: showPause(); break;
    case Phase::Ending: m_keeper->submit(); break;
    case Phase::Finished: setPanel(createResultPanel()); break;
    }
    emit needsFrame();
}

void PlayScreen::prepareNextMaze() const
{
    const Course& course = m_session->course();
    if (const std::optional<Course> next = courseAfter(course, 0);
        next && course.series().isGraded())
        backgroundPool()->start([next] { mazeOf(*next); });
}

ReadyPanel* PlayScreen::createStartPanel()
{
    auto* panel = new StartPanel(*m_session, *m_keeper, context(), m_settings, controls());
    connect(panel, &StartPanel::difficultyChosen, this, [this](Difficulty difficulty) {
        const Course& course = m_session->course();
        emit courseRequested(Course::of(course.series(), course.source, difficulty));
    });
    connect(panel, &StartPanel::picturesAgreed, this, &PlayScreen::showPictures);
    connect(panel, &StartPanel::adjustmentRequested, this,
            [this] { emit destinationChosen(Destination(context().imported.value())); });
    return panel;
}

void PlayScreen::showPause()
{
    const World& world = m_session->game().world();
    const auto showView = [this](PauseView view) {
        return [this, view] {
            m_pauseView = view;
            showPause();
        };
    };
    switch (m_pauseView) {
    case PauseView::Menu: {
        const std::shared_ptr<const Scene> scene = m_session->scene();
        PausedMaze maze{*scene, m_session->isStranded(), !world.read.empty(), m_session->clue()};
        if (!m_session->game().standing().isEmpty())
            maze.note = [this] {
                return m_session->game().standing() + u'\n' +
                       tr("If you leave, you can go on from here later.");
            };
        auto* menu =
            new PausePanel([course = m_session->course()] { return CourseWords::heading(course); },
                           world.ticks, m_session->run().code, context().exitName(), &maze);
        connect(menu, &PausePanel::signsRequested, this, showView(PauseView::Signs));
        showPausePanel(menu);
        break;
    }
    case PauseView::LargeMap: {
        auto* map = new MapPanel(m_session->game(), *m_guide, m_narrator->facing());
        connect(map, &Panel::backRequested, this, &PlayScreen::play);
        setPanel(map);
        break;
    }
    case PauseView::Signs: {
        auto* signs = new SignsPanel(world);
        connect(signs, &Panel::backRequested, this, showView(PauseView::Menu));
        setPanel(signs);
        break;
    }
    case PauseView::Choice: {
        Panel* choice = m_session->game().createChoicePanel(
            controls(), [this](int index) { m_session->choose(index); });
        connect(choice, &Panel::backRequested, this, showView(PauseView::Menu));
        setPanel(choice);
        break;
    }
    case PauseView::Lock: break;
    }
}

Panel* PlayScreen::createResultPanel()
{
    auto* panel = new ResultPanel(*m_session, *m_keeper, context(),
                                  controls().device() == Controls::Device::KeyboardAndMouse
                                      ? m_settings.bindings().keyNames(Action::Restart).value(0)
                                      : QString());
    connect(panel, &ResultPanel::watchRequested, this, &PlayScreen::watchRequested);
    connect(panel, &ResultPanel::nextRequested, this, [this] {
        if (!followNext())
            emit courseRequested(
                courseAfter(m_session->course(), QRandomGenerator::global()->generate()).value());
    });
    connect(panel, &ResultPanel::retryRequested, m_session.get(), &Session::restart);
    connect(panel, &Panel::backRequested, this, &PlayScreen::leave);
    return panel;
}

int PlayScreen::ticksAtStake() const
{
    const World& world = m_session->game().world();
    const bool mayStillBeWon = world.outcome == Outcome::Unfinished && !m_session->isStranded();
    return mayStillBeWon ? world.ticks : 0;
}

void PlayScreen::perform(Action action)
{
    if (!m_session || !isVisible())
        return;
    switch (action) {
    case Action::Map:
        m_keeper->toggleMap();
        m_hud->setMapShown(m_keeper->showsMap());
        if (isMoving())
            m_narrator->reportMap(m_keeper->showsMap());
        break;
    case Action::Hint: giveHint(); break;
    case Action::LargeMap: toggleLargeMap(); break;
    case Action::Restart: askToRestart(); break;
    case Action::Pause:
        if (dismissRestartQuestion())
            break;
        if (m_pauseView == PauseView::Choice) {
            m_pauseView = PauseView::Menu;
            showPause();
        } else if (phase() == Phase::Paused) {
            m_session->play();
        } else {
            m_session->pause();
        }
        break;
    default:
        m_session->perform(action);
        if (isMoving())
            m_narrator->perform(action);
    }
}

void PlayScreen::toggleLargeMap()
{
    if (m_pauseView == PauseView::LargeMap) {
        m_session->play();
    } else if (phase() == Phase::Playing) {
        m_pauseView = PauseView::LargeMap;
        m_session->pause();
    }
}

void PlayScreen::giveHint()
{
    if (m_session->giveHint())
        m_narrator->reportHint(m_session->guidance().hint);
}

bool PlayScreen::isMoving() const
{
    return m_session && (phase() == Phase::Playing || phase() == Phase::Ending);
}

std::shared_ptr<const Scene> PlayScreen::nextFrame(std::chrono::nanoseconds elapsed)
{
    // Behind the help page, a paused maze stays hidden too.
    if (!m_session || (phase() == Phase::Paused && m_pauseView != PauseView::Choice))
        return nullptr;
    m_steering.setPlayerOnScreen(playerOnScreen());
    m_session->advance(elapsed);
    m_keeper->passTime(elapsed);
    m_narrator->follow(m_steering.stance());
    std::shared_ptr<const Scene> scene = m_session->scene();
    m_listener->listen(phase() == Phase::Playing);
    m_hud->setAssisted(m_session->isAssisted());
    m_hud->refresh(scene->camera, m_session->moment(), m_listener->captions(),
                   m_session->guidance());
    return m_hud->showsViewFromAbove() ? nullptr : scene;
}

Soundtrack PlayScreen::soundtrack() const
{
    if (!m_session)
        return {};
    const MazeGame& game = m_session->game();
    Soundtrack track{.ambience = themeFor(m_session->course(), *game.world().maze)};
    if (phase() == Phase::Playing && game.isInFight())
        track.music = Music::Fight;
    else if (context().place && context().place->source == BuiltInPacks::house)
        track.music = Music::House;
    return track;
}

// A menu, a dialog, the help page or another window has taken the keyboard.
void PlayScreen::focusOutEvent(QFocusEvent* /*event*/)
{
    pause();
}

void PlayScreen::pause()
{
    if (m_session)
        m_session->pause();
}

} // namespace raymaze
