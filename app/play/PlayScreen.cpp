#include "app/play/PlayScreen.h"

#include "app/input/Controls.h"
#include "app/input/TouchControls.h"
#include "app/play/CourseWords.h"
#include "app/play/PausePanel.h"
#include "app/play/ResultPanel.h"
#include "app/play/StartPanel.h"
#include "app/shell/Profile.h"
#include "app/widgets/Announce.h"
#include "render/scene/Scene.h"

#include <QRandomGenerator>

namespace raymaze {

using Phase = Session::Phase;

PlayScreen::PlayScreen(Profile& profile, Controls& controls, Mixer& mixer)
    : m_profile(profile), m_controls(controls), m_mixer(mixer), m_steering(controls, this)
{
    Controls::markAsGameView(*this);
    addLayer(&m_steering.touch());
    connect(&controls, &Controls::pressed, this, &PlayScreen::perform);
    connect(&controls, &Controls::interrupted, this, &PlayScreen::pause);
    connect(&controls, &Controls::deviceChanged, this, [this] {
        if (!isMoving())
            return;
        m_hud->arrange();
        if (m_controls.device() == Controls::Device::Touch)
            m_steering.engagePointer();
    });
}

void PlayScreen::load(Course course)
{
    course.difficulty = m_profile.settings.choice<Difficulty>(Setting::Difficulty);
    // The old session lives a little longer, in case the new one can share its textures.
    auto session = std::make_unique<Session>(course, m_steering, m_profile.settings);
    unload();
    m_session = std::move(session);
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
    m_hearing.reset();
    m_hud.reset();
    setPanel(nullptr);
}

void PlayScreen::beginAttempt()
{
    const bool isSlowed = m_profile.settings.factor(Setting::GameSpeed) < 1;
    m_bestBefore = m_profile.records.best(
        recordName(m_session->course(), m_session->isAssisted() || isSlowed));
    m_hearing.emplace(m_mixer, m_session->game().world());
    createHud();
}

void PlayScreen::createHud()
{
    setAccessibleName(tr("Game view"));
    std::vector buttons{Action::Pause, Action::FullScreen, Action::Map};
    if (m_session->course().mode == Mode::Robots)
        buttons.push_back(Action::Fire);
    m_steering.touch().setButtons(buttons);
    m_hud = std::make_unique<Hud>(*m_session, m_bestBefore, m_profile.settings, m_steering.touch());
    addLayer(m_hud.get());
    m_hud->lower();
    m_hud->setMapShown(m_showsMap);
    m_hud->setVisible(isMoving());
}

void PlayScreen::rebuild()
{
    if (!m_session)
        return;
    createHud();
    renewPanel();
}

void PlayScreen::present(const Cue& cue)
{
    m_hearing->hear(cue);
    if (!cue.message.isEmpty() && m_hud->say(cue.message))
        announce(*this, cue.message);
}

void PlayScreen::showPhase()
{
    const Phase phase = m_session->phase();
    if (phase == Phase::Playing) {
        m_steering.reset();
        m_steering.engagePointer();
    } else if (phase != Phase::Ending) {
        m_steering.pointer().disengage();
    }
    m_hearing->listenForPortal(phase == Phase::Playing);
    m_steering.touch().setWanted(isMoving());
    m_hud->setVisible(isMoving());
    m_hud->arrange();
    setFocusPolicy(isMoving() ? Qt::StrongFocus : Qt::NoFocus);

    switch (phase) {
    case Phase::Ready: setPanel([this] { return createStartPanel(); }); break;
    case Phase::Playing: setPanel(nullptr, this); break;
    case Phase::Paused: setPanel([this] { return createPausePanel(); }); break;
    case Phase::Ending:
        m_bestBefore = m_profile.records.best(m_session->recordName());
        if (m_session->game().world().outcome == Outcome::Won)
            m_profile.records.submit(m_session->recordName(), m_session->game().result());
        break;
    case Phase::Finished: setPanel([this] { return createResultPanel(); }); break;
    }
    emit needsFrame();
}

Panel* PlayScreen::createStartPanel()
{
    const Mode mode = m_session->course().mode;
    auto* panel =
        new StartPanel(*m_session, m_profile.settings, m_controls,
                       m_bestBefore ? CourseWords::record(mode, *m_bestBefore) : QString());
    connect(panel, &StartPanel::startRequested, m_session.get(), &Session::play);
    connect(panel, &StartPanel::difficultyChosen, this, [this] { load(m_session->course()); });
    connect(panel, &StartPanel::helpRequested, this, &PlayScreen::helpRequested);
    connect(panel, &Panel::backRequested, this, &PlayScreen::leave);
    return panel;
}

Panel* PlayScreen::createPausePanel()
{
    auto* panel = new PausePanel(CourseWords::title(m_session->course()),
                                 CourseWords::clock(m_session->game().world().ticks),
                                 m_session->scene().get());
    connect(panel, &PausePanel::resumeRequested, m_session.get(), &Session::play);
    connect(panel, &PausePanel::fullScreenRequested, &m_controls,
            [this] { emit m_controls.pressed(Action::FullScreen); });
    connect(panel, &PausePanel::restartRequested, m_session.get(), &Session::restart);
    connect(panel, &PausePanel::settingsRequested, this, &PlayScreen::settingsRequested);
    connect(panel, &PausePanel::helpRequested, this, &PlayScreen::helpRequested);
    connect(panel, &PausePanel::menuRequested, this, &PlayScreen::leave);
    return panel;
}

Panel* PlayScreen::createResultPanel()
{
    auto* panel = new ResultPanel(*m_session, m_bestBefore);
    connect(panel, &ResultPanel::nextRequested, this, [this] {
        if (const auto next =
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
    if (action == Action::Map)
        m_hud->setMapShown(m_showsMap = !m_showsMap);
    else if (action == Action::Restart)
        m_session->restart();
    else if (action == Action::Pause)
        m_session->phase() == Phase::Paused ? m_session->play() : m_session->pause();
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
    m_session->advance(elapsed);
    std::shared_ptr<const Scene> scene = m_session->scene();
    m_hearing->listenForPortal(m_session->phase() == Phase::Playing);
    m_hud->refresh(scene->camera, m_session->moment(),
                   m_profile.settings.isOn(Setting::Captions) ? m_hearing->captions()
                                                              : QStringList());
    return scene;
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
