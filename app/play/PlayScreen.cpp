#include "app/play/PlayScreen.h"

#include "app/input/Controls.h"
#include "app/input/TouchControls.h"
#include "app/play/MapPanel.h"
#include "app/play/PausePanel.h"
#include "app/play/ResultPanel.h"
#include "app/play/StartPanel.h"
#include "app/profile/Profile.h"
#include "core/wording/CourseWords.h"
#include "render/scene/Scene.h"
#include "render/widgets/Announce.h"
#include "render/widgets/LiveWidgets.h"

#include <QRandomGenerator>

namespace raymaze {

using Phase = Session::Phase;

PlayScreen::PlayScreen(Profile& profile, Controls& controls, Mixer& mixer,
                       MazeGameFactory createGame)
    : m_profile(profile)
    , m_controls(controls)
    , m_mixer(mixer)
    , m_createGame(createGame)
    , m_steering(controls, this)
{
    setLiveAccessibleName(this, LIVE_TR("Game view"));
    Controls::markAsGameView(*this);
    addLayer(&m_steering.touch());
    connect(&controls, &Controls::pressed, this, &PlayScreen::perform);
    connect(&controls, &Controls::keyboardLost, this, &PlayScreen::pause);
    connect(&controls, &Controls::gamepadLost, this, &PlayScreen::pause);
    connect(&m_steering.pointer(), &Pointer::middleClicked, this, &PlayScreen::pause);
    connect(&m_steering.steps(), &StepSteering::hitWall, this, [this] {
        present({Sound::Refused});
        m_narrator->reportWall();
    });
    connect(&controls, &Controls::deviceChanged, this, [this] {
        if (!isMoving())
            return;
        m_hud->arrange();
        if (m_controls.device() == Controls::Device::Touch)
            m_steering.engagePointer();
    });
}

void PlayScreen::load(Course course, std::shared_ptr<const Replay> friendsRun,
                      std::optional<PackPlace> place)
{
    course.difficulty = m_profile.settings.choice<Difficulty>(Setting::Difficulty);
    // The old session lives a little longer, in case the new one can share its textures.
    auto session = std::make_unique<Session>(course, m_createGame, m_steering, m_profile.settings);
    unload();
    m_session = std::move(session);
    m_packPlace = std::move(place);
    m_records.emplace(m_profile, *m_session, std::move(friendsRun), m_packPlace.has_value());
    connect(m_session.get(), &Session::splitTaken, this,
            [this](qint64 behind) { m_hud->setSplit(behind); });
    connect(m_session.get(), &Session::phaseChanged, this, &PlayScreen::showPhase);
    connect(m_session.get(), &Session::gameReplaced, this, &PlayScreen::beginAttempt);
    connect(m_session.get(), &Session::cued, this, &PlayScreen::present);
    m_showsMap = false;
    beginAttempt();
    showPhase();
}

void PlayScreen::unload()
{
    const std::unique_ptr<Session> ending = std::move(m_session);
    m_steering.pointer().disengage();
    m_steering.touch().setWanted(false);
    m_packPlace.reset();
    m_records.reset();
    m_listener.reset();
    m_narrator.reset();
    m_hud.reset();
    setPanel(nullptr);
}

void PlayScreen::beginAttempt()
{
    m_records->beginAttempt();
    if (m_records->hasFriendsRun() || m_profile.settings.isOn(Setting::Ghost))
        m_session->setRival(m_records->ghost());
    m_listener.emplace(m_mixer, m_session->game().world(), m_profile.settings);
    m_narrator.emplace(m_session->game(), m_controls, *this);
    createHud();
}

void PlayScreen::createHud()
{
    std::vector buttons{Action::Pause, Action::FullScreen, Action::Map, Action::Hint};
    if (specOf(m_session->course().mode).hasRobots)
        buttons.push_back(Action::Fire);
    m_steering.touch().setButtons(buttons);
    m_hud = std::make_unique<Hud>(m_session->game(), m_session->course(), m_profile.settings,
                                  &m_steering.touch());
    if (m_records->hasFriendsRun())
        m_hud->setBest(m_records->friendsResult(), true);
    else if (m_session->recordName())
        m_hud->setBest(m_records->bestBefore(), false);
    addLayer(m_hud.get());
    m_hud->lower();
    m_hud->setMapShown(m_showsMap);
    m_hud->setVisible(isMoving());
}

void PlayScreen::present(const Cue& cue)
{
    m_listener->hear(cue);
    if (cue.message && m_hud->say(cue.message))
        announce(*this, cue.message());
}

std::optional<QPointF> PlayScreen::playerOnScreen() const
{
    return m_profile.settings.isOn(Setting::FromAbove) ? std::optional(QRectF(rect()).center())
                                                       : std::nullopt;
}

void PlayScreen::showPhase()
{
    const Phase phase = m_session->phase();
    m_showsLargeMap &= phase == Phase::Paused;
    if (phase == Phase::Playing) {
        m_steering.reset();
        m_steering.setPlayerOnScreen(playerOnScreen());
        m_steering.engagePointer();
    } else if (phase != Phase::Ending) {
        m_steering.pointer().disengage();
    }
    m_listener->listenForPortal(phase == Phase::Playing);
    m_steering.touch().setWanted(isMoving());
    m_hud->setVisible(isMoving());
    m_hud->arrange();
    setFocusPolicy(isMoving() ? Qt::StrongFocus : Qt::NoFocus);

    switch (phase) {
    case Phase::Ready: setPanel(createStartPanel()); break;
    case Phase::Playing:
        setPanel(nullptr, this);
        m_narrator->greet();
        m_records->rememberPlace();
        break;
    case Phase::Paused: setPanel(createPausePanel()); break;
    case Phase::Ending: m_records->submit(); break;
    case Phase::Finished: setPanel(createResultPanel()); break;
    }
    emit needsFrame();
}

Panel* PlayScreen::createStartPanel()
{
    auto* panel = new StartPanel(*m_session, m_profile.settings, m_controls,
                                 {.best = m_records->bestBefore(),
                                  .earnsMedals = m_records->earnsMedals(),
                                  .toBeat = m_records->friendsResult(),
                                  .hasOwnGhost = !m_records->hasFriendsRun() && m_records->ghost()},
                                 m_packPlace);
    connect(panel, &StartPanel::startRequested, m_session.get(), &Session::play);
    connect(panel, &StartPanel::difficultyChosen, this,
            [this] { load(m_session->course(), nullptr, m_packPlace); });
    connect(panel, &StartPanel::helpRequested, this, &PlayScreen::helpRequested);
    connect(panel, &Panel::backRequested, this, &PlayScreen::leave);
    return panel;
}

Panel* PlayScreen::createPausePanel()
{
    if (m_showsLargeMap) {
        auto* map = new MapPanel(m_session->game());
        connect(map, &Panel::backRequested, m_session.get(), &Session::play);
        return map;
    }
    auto* panel =
        new PausePanel([course = m_session->course()] { return CourseWords::heading(course); },
                       m_session->game().world().ticks, m_session->run().code,
                       m_session->scene().get(), m_session->isStranded());
    connect(panel, &PausePanel::resumeRequested, m_session.get(), &Session::play);
    connect(panel, &PausePanel::fullScreenRequested, &m_controls,
            [this] { emit m_controls.pressed(Action::FullScreen); });
    connect(panel, &PausePanel::restartRequested, m_session.get(), &Session::restart);
    connect(panel, &PausePanel::mazeActionRequested, this, [this](Action action) {
        m_session->play();
        perform(action);
    });
    connect(panel, &PausePanel::settingsRequested, this, &PlayScreen::settingsRequested);
    connect(panel, &PausePanel::helpRequested, this, &PlayScreen::helpRequested);
    connect(panel, &PausePanel::menuRequested, this, &PlayScreen::leave);
    return panel;
}

Panel* PlayScreen::createResultPanel()
{
    auto* panel =
        new ResultPanel(*m_session, m_records->bestBefore(), m_records->friendsResult(),
                        m_packPlace || courseAfter(m_session->course(), 0),
                        m_controls.device() == Controls::Device::KeyboardAndMouse
                            ? m_profile.settings.bindings().keyNames(Action::Restart).value(0)
                            : QString());
    connect(panel, &ResultPanel::watchRequested, this,
            [this] { emit watchRequested(m_session->run()); });
    connect(panel, &ResultPanel::nextRequested, this, [this] {
        if (m_packPlace)
            emit nextItemRequested();
        else if (const auto next =
                     courseAfter(m_session->course(), QRandomGenerator::global()->generate()))
            emit courseRequested(*next);
    });
    connect(panel, &ResultPanel::retryRequested, m_session.get(), &Session::restart);
    connect(panel, &Panel::backRequested, this, &PlayScreen::leave);
    return panel;
}

void PlayScreen::leave()
{
    // A copy, because the session goes while the signal is handled.
    emit left(Course(m_session->course()));
}

void PlayScreen::perform(Action action)
{
    if (!m_session || !isVisible())
        return;
    switch (action) {
    case Action::Map:
        m_showsMap = !m_showsMap;
        m_hud->setMapShown(m_showsMap);
        break;
    case Action::Hint: giveHint(); break;
    case Action::LargeMap: toggleLargeMap(); break;
    case Action::Restart: m_session->restart(); break;
    case Action::Pause:
        if (m_session->phase() == Phase::Paused)
            m_session->play();
        else
            m_session->pause();
        break;
    default:
        if (isMoving())
            m_narrator->perform(action);
    }
}

void PlayScreen::toggleLargeMap()
{
    if (m_showsLargeMap) {
        m_session->play();
    } else if (m_session->phase() == Phase::Playing) {
        m_showsLargeMap = true;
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
    return m_session &&
           (m_session->phase() == Phase::Playing || m_session->phase() == Phase::Ending);
}

std::shared_ptr<const Scene> PlayScreen::nextFrame(std::chrono::nanoseconds elapsed)
{
    // Behind the help page, a paused maze stays hidden too.
    if (!m_session || m_session->phase() == Phase::Paused)
        return nullptr;
    m_steering.setPlayerOnScreen(playerOnScreen());
    m_session->advance(elapsed);
    m_narrator->follow(m_steering.steppedTo());
    std::shared_ptr<const Scene> scene = m_session->scene();
    m_listener->listenForPortal(m_session->phase() == Phase::Playing);
    m_hud->setAssisted(m_session->isAssisted());
    m_hud->refresh(scene->camera, m_session->moment(), m_listener->captions(),
                   m_session->guidance());
    return m_hud->showsViewFromAbove() ? nullptr : scene;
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
