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

void GameScreen::connectPauseMenu(const PausePanel& panel, Controls& controls) const
{
    connect(&panel, &PausePanel::fullScreenRequested, &controls,
            [&controls] { emit controls.pressed(Action::FullScreen); });
    connect(&panel, &PausePanel::settingsRequested, this, &GameScreen::settingsRequested);
    connect(&panel, &PausePanel::helpRequested, this, &GameScreen::helpRequested);
    connect(&panel, &PausePanel::menuRequested, this, &GameScreen::leave);
}

bool GameScreen::isWorthAsking(int ticks)
{
    return ticks > 60 * ticksPerSecond;
}

Panel* GameScreen::createRestartQuestion(int ticks, const std::function<void()>& restart,
                                         const std::function<void()>& keep)
{
    auto* question = new RestartQuestion(ticks, restart);
    connect(question, &Panel::backRequested, this, keep);
    return question;
}

} // namespace raymaze
