#include "app/play/ReadyPanel.h"

#include "app/play/PlayContext.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"

#include <QBoxLayout>

namespace raymaze {

void ReadyPanel::addStartButtons(int ticks, const PlayContext& context)
{
    const auto startText = [ticks] {
        return ticks > 0 ? tr("Resume at %1").arg(CourseWords::wholeSeconds(ticks)) : tr("Start");
    };
    auto* start = MenuButton::create(startText, this, &ReadyPanel::startRequested,
                                     MenuButton::Weight::Primary);
    auto* buttons = new QHBoxLayout;
    if (ticks > 0) {
        content().addWidget(start);
        buttons->addWidget(
            MenuButton::create(LIVE_TR("Restart"), this, &ReadyPanel::restartRequested));
    } else {
        buttons->addWidget(start, 1);
    }
    buttons->addWidget(MenuButton::create(LIVE_TR("Help"), this, &ReadyPanel::helpRequested));
    buttons->addWidget(MenuButton::create(context.exitName(), this, &Panel::backRequested));
    content().addLayout(buttons);
    setFocusProxy(start);
}

} // namespace raymaze
