#include "app/games/maze/SignsPanel.h"

#include "app/widgets/ReadingView.h"
#include "core/wording/ThingWords.h"
#include "core/world/World.h"
#include "render/widgets/Restyle.h"

#include <QBoxLayout>

namespace raymaze {

SignsPanel::SignsPanel(const World& world) : Panel(600, 520)
{
    addTitleRow(look::label(look::Text::Title, LIVE_TR("Signs that you have read")));
    auto* view = new ReadingView(LIVE_TR("Signs"));
    followLanguage(view, [view, &world] {
        QStringList texts;
        for (const Square square : std::vector(world.read.rbegin(), world.read.rend()))
            texts << ThingWords::reading(*world.maze, square);
        view->setPlainText(texts.join("\n\n"));
    });
    content().addWidget(view, 1);
    setFocusProxy(view);
}

} // namespace raymaze
