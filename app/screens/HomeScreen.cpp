#include "app/screens/HomeScreen.h"

#include "app/play/CourseWords.h"
#include "app/widgets/ChoiceTile.h"
#include "app/widgets/Logo.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace raymaze {
namespace {

constexpr int homeMenuWidth = 400;

} // namespace

HomeScreen::HomeScreen() : m_openMenu(new QMenu(this))
{
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addStretch(5);
    column->addWidget(new Logo);
    column->addStretch(1);

    for (const Game game : allGames) {
        auto* tile = new ChoiceTile(Qt::AlignLeft);
        tile->setContent(CourseWords::gameName(game), CourseWords::tagline(game));
        connect(tile, &QPushButton::clicked, this, [this, game, tile] {
            setFocusProxy(tile);
            emit gameChosen(game);
        });
        column->addWidget(tile);
        if (!focusProxy())
            setFocusProxy(tile);
    }

    auto* row = m_row = new QHBoxLayout;
    auto* open = new MenuButton(tr("Open…"));
    connect(open, &QPushButton::clicked, this,
            [this, open] { m_openMenu->popup(open->mapToGlobal(open->rect().bottomLeft())); });
    row->setSpacing(6);
    row->addWidget(MenuButton::create(tr("Editor"), this, &HomeScreen::editorRequested));
    row->addWidget(open);
    row->addWidget(MenuButton::create(tr("Settings"), this, &HomeScreen::settingsRequested));
    row->addWidget(MenuButton::create(tr("Quit"), this, &HomeScreen::quitRequested));
    for (int index = 0; index < row->count(); ++index)
        row->itemAt(index)->widget()->setProperty("compact", true);
    column->addSpacing(6);
    column->addLayout(row);
    column->addStretch(6);
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const int spare = width() - std::max(look::scaled(homeMenuWidth), m_row->minimumSize().width());
    const int left = std::max(16, spare / 9);
    layout()->setContentsMargins(left, 10, std::max(16, spare - left), 10);
}

void HomeScreen::paintEvent(QPaintEvent* /*event*/)
{
    const int fadeEnd = layout()->contentsMargins().left() + layout()->contentsRect().width() + 280;
    QColor shade = look::night;
    QLinearGradient fade(0, 0, fadeEnd, 0);
    for (const auto& [place, alpha] :
         {std::pair(0.0, 235), {0.5, 205}, {0.72, 120}, {0.88, 35}, {1.0, 0}}) {
        shade.setAlpha(alpha);
        fade.setColorAt(place, shade);
    }
    QPainter(this).fillRect(0, 0, fadeEnd, height(), fade);
}

} // namespace raymaze
