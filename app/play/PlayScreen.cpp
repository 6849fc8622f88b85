#include "app/play/PlayScreen.h"

#include "app/input/Keyboard.h"
#include "app/play/CourseWords.h"
#include "app/play/Hud.h"
#include "app/play/PausePanel.h"
#include "app/play/ResultPanel.h"
#include "app/play/StartPanel.h"
#include "app/shell/Profile.h"
#include "render/scene/Scene.h"

#include <QRandomGenerator>

namespace raymaze {

using Phase = Session::Phase;

PlayScreen::PlayScreen(Profile& profile, Keyboard& keyboard)
    : m_profile(profile)
    , m_pointer(this)
    , m_steering(profile.settings, keyboard, m_pointer)
    , m_hud(new Hud)
{
    setAccessibleName(tr("Game view"));
    addLayer(m_hud);
    connect(&keyboard, &Keyboard::pressed, this, &PlayScreen::perform);
}

void PlayScreen::load(Course course)
{
    course.difficulty = m_profile.settings.choice<Difficulty>(Setting::Difficulty);
    // The old session lives a little longer, in case the new one can share its textures.
    auto session = std::make_unique<Session>(course, m_steering);
    unload();
    m_session = std::move(session);
    connect(m_session.get(), &Session::phaseChanged, this, &PlayScreen::showPhase);
    connect(m_session.get(), &Session::gameReplaced, this, &PlayScreen::beginAttempt);
    connect(m_session.get(), &Session::message, m_hud, &Hud::say);
    m_hud->setMapShown(false);
    beginAttempt();
    showPhase();
}

void PlayScreen::unload()
{
    const std::unique_ptr<Session> ending = std::move(m_session);
    m_pointer.disengage();
    m_hud->setSession(nullptr);
    setPanel(nullptr);
}

void PlayScreen::beginAttempt()
{
    m_bestBefore = m_profile.records.best(recordName(m_session->course()));
    m_hud->setSession(m_session.get(), m_bestBefore);
}

void PlayScreen::showPhase()
{
    const Phase phase = m_session->phase();
    if (phase == Phase::Playing) {
        m_steering.reset();
        m_pointer.engage(m_profile.settings.isOn(Setting::CaptureMouse));
    } else if (phase != Phase::Ending) {
        m_pointer.disengage();
    }
    m_hud->setVisible(isMoving());
    setFocusPolicy(isMoving() ? Qt::StrongFocus : Qt::NoFocus);

    switch (phase) {
    case Phase::Ready: setPanel(createStartPanel()); break;
    case Phase::Playing: setPanel(nullptr, this); break;
    case Phase::Paused: setPanel(createPausePanel()); break;
    case Phase::Ending:
        if (m_session->game().world().outcome == Outcome::Won)
            m_profile.records.submit(recordName(m_session->course()), m_session->game().result());

        break;
    case Phase::Finished: setPanel(createResultPanel()); break;
    }
    emit needsFrame();
}

Panel* PlayScreen::createStartPanel()
{
    const Mode mode = m_session->course().mode;
    auto* panel =
        new StartPanel(*m_session, m_profile.settings,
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
                                 m_session->scene(m_profile.settings).get());
    connect(panel, &PausePanel::resumeRequested, m_session.get(), &Session::play);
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
            load(*next);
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
        m_hud->setMapShown(!m_hud->isMapShown());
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
    std::shared_ptr<const Scene> scene = m_session->scene(m_profile.settings);
    m_hud->refresh(scene->camera, m_session->moment(m_profile.settings));
    return scene;
}

// A menu, a dialog, the help page or another window has taken the keyboard.
void PlayScreen::focusOutEvent(QFocusEvent* /*event*/)
{
    if (m_session)
        m_session->pause();
}

} // namespace raymaze
