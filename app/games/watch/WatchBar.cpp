#include "app/games/watch/WatchBar.h"

#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/CourseWords.h"
#include "core/world/Command.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QStyle>

namespace raymaze {
namespace {

constexpr std::array watchSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int usualSpeed = 2;

} // namespace

WatchBar::WatchBar(int ticks)
    : m_pause(MenuButton::create({}, this, [this] { setPlaying(!m_isPlaying); }))
    , m_place(new QSlider(Qt::Horizontal))
    , m_speed(MenuButton::create(
          {}, this, [this] { setSpeed((m_speedIndex + 1) % int(watchSpeeds.size())); }))
{
    setLiveAccessibleName(m_place, LIVE_TR("Place in the run"));
    followLanguage(m_place, [this] {
        m_place->setToolTip(tr("Space pauses. Left and Right seek, Up and Down change the speed."));
    });
    m_place->setRange(0, ticks);
    m_place->setSingleStep(2 * ticksPerSecond);
    m_place->setPageStep(15 * ticksPerSecond);
    m_place->installEventFilter(this);
    connect(m_place, &QSlider::valueChanged, this, &WatchBar::sought);
    connect(m_place, &QSlider::sliderReleased, this, &WatchBar::changed);

    QLabel* length = look::label(look::Text::Note, [ticks] { return CourseWords::clock(ticks); });
    length->setWordWrap(false);
    auto* above = new QHBoxLayout;
    above->setSpacing(12);
    above->addWidget(m_place, 1);
    above->addWidget(length);
    auto* below = new QHBoxLayout;
    below->setSpacing(8);
    below->addStretch();
    for (MenuButton* button :
         {m_pause, m_speed, MenuButton::create(LIVE_TR("Back"), this, &WatchBar::closed)}) {
        button->setProperty("compact", true);
        followLook(button, [button] { button->setMinimumWidth(look::scaled(116)); });
        button->setFocusPolicy(Qt::TabFocus); // so that Space still pauses after a click
        below->addWidget(button);
    }
    below->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setSpacing(2);
    column->setContentsMargins(12, 4, 12, 6);
    column->addLayout(above);
    column->addLayout(below);
    setFocusProxy(m_place);
    setPlaying(false);
    setSpeed(usualSpeed);
}

void WatchBar::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    m_pause->setLiveText(isPlaying ? LIVE_TR("Pause") : LIVE_TR("Play", "a recording"));
    emit changed();
}

bool WatchBar::letsTimeRun() const
{
    return m_isPlaying && !m_place->isSliderDown();
}

double WatchBar::speed() const
{
    return watchSpeeds[m_speedIndex];
}

void WatchBar::setSpeed(int index)
{
    m_speedIndex = std::clamp(index, 0, int(watchSpeeds.size()) - 1);
    m_speed->setLiveText([this] {
        return tr("Speed %1×").arg(QStringList{"¼", "½", "1", "2", "4", "8"}.at(m_speedIndex));
    });
}

void WatchBar::showTick(int tick)
{
    const QSignalBlocker blocker(m_place);
    m_place->setValue(tick);
}

void WatchBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit closed();
    else
        QWidget::keyPressEvent(event);
}

// The seek bar works as in a video player.
bool WatchBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        // The handle comes under the pointer first, so that this press takes hold of it.
        const int inset = m_place->height() / 3;
        const int x = int(static_cast<QMouseEvent*>(event)->position().x());
        m_place->setValue(QStyle::sliderValueFromPosition(0, m_place->maximum(), x - inset,
                                                          m_place->width() - 2 * inset));
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Space: setPlaying(!m_isPlaying); return true;
    case Qt::Key_Up: setSpeed(m_speedIndex + 1); return true;
    case Qt::Key_Down: setSpeed(m_speedIndex - 1); return true;
    default: return false;
    }
}

void WatchBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), look::slate().card);
}

} // namespace raymaze
