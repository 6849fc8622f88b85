#include "app/games/common/GameScreen.h"

#include "app/devices/input/Controls.h"
#include "app/games/common/GamePanels.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"
#include "core/world/Command.h"

#include <QBoxLayout>

namespace raymaze {
namespace {

class RestartQuestion : public Panel {
    Q_DECLARE_TR_FUNCTIONS(RestartQuestion)

public:
    RestartQuestion(int ticks, const std::function<void()>& restart) : Panel(440)
    {
        addCentred(look::Text::Title, LIVE_TR("Restart?"));
        addCentred(look::Text::Body, [ticks] {
            return tr("You have played for %1. That would be lost.")
                .arg(CourseWords::wholeSeconds(ticks));
        });
        MenuButton* keep = MenuButton::create(LIVE_TR("Keep it"), this, &Panel::backRequested,
                                              MenuButton::Weight::Primary);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(keep);
        buttons->addWidget(MenuButton::create(LIVE_TR("Restart"), this, restart));
        content().addLayout(buttons);
        setFocusProxy(keep);
    }
};

} // namespace

// These two send copies, because the context goes while the signal is handled.
void GameScreen::leave()
{
    emit destinationChosen(Destination(m_context.exit));
}

bool GameScreen::followNext()
{
    const std::optional<Destination> next = m_context.next;
    if (next)
        emit destinationChosen(*next);
    return next.has_value();
}

void GameScreen::hideEvent(QHideEvent* /*event*/)
{
    pause();
}

AttemptScreen::AttemptScreen(Controls& controls, Mixer& mixer) : GameScreen(controls, mixer)
{
    connect(&controls, &Controls::gamepadLost, this, &GameScreen::pause);
}

void AttemptScreen::showReadyPanel(ReadyPanel* panel)
{
    connect(panel, &ReadyPanel::startRequested, this, &AttemptScreen::play);
    connect(panel, &ReadyPanel::restartRequested, this, &AttemptScreen::askToRestart);
    connect(panel, &ReadyPanel::helpRequested, this, &GameScreen::helpRequested);
    connect(panel, &Panel::backRequested, this, &AttemptScreen::leave);
    setPanel(panel);
}

void AttemptScreen::showPausePanel(PausePanel* panel)
{
    connect(panel, &Panel::backRequested, this, &AttemptScreen::play);
    connect(panel, &PausePanel::restartRequested, this, &AttemptScreen::askToRestart);
    connect(panel, &PausePanel::mazeActionRequested, this, [this](Action action) {
        play();
        perform(action);
    });
    connect(panel, &PausePanel::fullScreenRequested, this,
            [this] { emit controls().pressed(Action::FullScreen); });
    connect(panel, &PausePanel::settingsRequested, this, &GameScreen::settingsRequested);
    connect(panel, &PausePanel::helpRequested, this, &GameScreen::helpRequested);
    connect(panel, &PausePanel::menuRequested, this, &AttemptScreen::leave);
    setPanel(panel);
}

void AttemptScreen::askToRestart()
{
    if (isAskingToRestart())
        return;
    const int ticks = ticksAtStake();
    if (ticks <= 60 * ticksPerSecond) {
        restart();
        return;
    }
    const bool wasPlaying = phase() == Phase::Playing;
    pause();
    m_restartQuestion = new RestartQuestion(ticks, [this] { restart(); });
    connect(m_restartQuestion, &Panel::backRequested, this,
            wasPlaying ? &AttemptScreen::play : &AttemptScreen::showPhase);
    setPanel(m_restartQuestion);
}

bool AttemptScreen::dismissRestartQuestion()
{
    if (!isAskingToRestart())
        return false;
    emit m_restartQuestion->backRequested();
    return true;
}

} // namespace raymaze
