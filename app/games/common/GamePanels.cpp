#include "app/games/common/GamePanels.h"

#include "app/games/common/PlayContext.h"
#include "app/games/common/ResultParts.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"
#include "render/cpu/CpuRenderer.h"

#include <QBoxLayout>
#include <QPainter>

namespace raymaze {
namespace {

/// Renders the scene so blurred that only its colours are left.
QImage veilOf(const Scene& scene)
{
    const auto renderer = std::make_unique<CpuRenderer>(1);
    QImage veil = renderer->render(scene, {96, 54});
    for (const QSize size : {QSize(5, 3), QSize(10, 6), QSize(20, 12), QSize(160, 96)})
        veil = veil.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return veil;
}

} // namespace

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

PausePanel::PausePanel(const LiveText& title, int ticks, const QString& shareCode,
                       const LiveText& exitName, const PausedMaze* maze)
    : Panel(380), m_veil(maze && maze->scene.isPainted() ? veilOf(maze->scene) : QImage())
{
    const bool isStranded = maze && maze->isStranded;
    addCentred(look::Text::Title, isStranded ? LIVE_TR("Stranded") : LIVE_TR("Paused"));
    if (isStranded)
        addCentred(look::Text::Body, LIVE_TR("No way to the exit is left from here."));
    addCentred(look::Text::Note,
               [title, ticks] { return tr("%1 · %2").arg(title(), CourseWords::clock(ticks)); });
    if (maze && maze->note)
        addCentred(look::Text::Note, maze->note)->setProperty("emphasised", true);
    std::array<std::pair<LiveText, void (PausePanel::*)()>, 2> choices{
        {{LIVE_TR("Resume"), &Panel::backRequested},
         {LIVE_TR("Restart"), &PausePanel::restartRequested}}};
    if (isStranded)
        std::swap(choices[0], choices[1]);
    auto* first =
        MenuButton::create(choices[0].first, this, choices[0].second, MenuButton::Weight::Primary);
    content().addWidget(first);
    // Two to a row, so that all of them fit a low window.
    auto* grid = new QGridLayout;
    const auto add = [this, grid](const LiveText& text, auto signal) {
        grid->addWidget(MenuButton::create(text, this, signal), grid->count() / 2,
                        grid->count() % 2);
    };
    if (maze) {
        add(choices[1].first, choices[1].second);
        add(LIVE_TR("Map"), [this] { emit mazeActionRequested(Action::Map); });
        add(LIVE_TR("Hint"), [this] { emit mazeActionRequested(Action::Hint); });
        add(LIVE_TR("Large map"), [this] { emit mazeActionRequested(Action::LargeMap); });
        if (maze->hasReadSigns)
            add(LIVE_TR("Signs"), &PausePanel::signsRequested);
    }
    add(LIVE_TR("Settings"), &PausePanel::settingsRequested);
    add(LIVE_TR("Help"), &PausePanel::helpRequested);
    add(LIVE_TR("Full screen"), &PausePanel::fullScreenRequested);
    add(exitName, &PausePanel::menuRequested);
    if (grid->count() % 2 == 1)
        grid->addItem(grid->takeAt(grid->count() - 1), grid->rowCount() - 1, 0, 1, 2);
    content().addLayout(grid);
    if (!shareCode.isEmpty())
        content().addWidget(Sharing::copyButton(shareCode));

    setFocusProxy(first);
}

void PausePanel::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), m_veil);
    painter.end();
    Panel::paintEvent(event);
}

void PausePanel::mousePressEvent(QMouseEvent* event)
{
    if (isBesideCard(*event))
        emit backRequested();
}

} // namespace raymaze
