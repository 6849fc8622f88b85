#include "app/shell/ScreenStack.h"

#include "app/games/common/GameScreen.h"
#include "app/menus/screens/Backdrop.h"
#include "app/profile/settings/Settings.h"
#include "app/system/desktop/Allocator.h"
#include "render/widgets/Keys.h"
#include "render/widgets/Restyle.h"

#include <QLoggingCategory>
#include <QScreen>
#include <QStackedLayout>
#include <QStackedWidget>

namespace raymaze {
namespace {

Q_LOGGING_CATEGORY(frameLog, "raymaze.frames", QtWarningMsg)

} // namespace

ScreenStack::ScreenStack(const Settings& settings, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_screens(new QStackedWidget), m_frameTimer(this)
{
    (new QStackedLayout(this))->addWidget(m_screens);

    m_frameTimer.setSingleShot(true);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &ScreenStack::drawFrame);
    connect(&settings, &Settings::changed, this, &ScreenStack::wake);
    afterRestyle(this, [this] { wake(); });
}

ScreenStack::~ScreenStack() = default;

void ScreenStack::createView(RendererKind renderer)
{
    m_view = SceneView::create(renderer, this);
    m_view->widget()->lower();
    m_view->widget()->installEventFilter(this);
}

void ScreenStack::addScreen(QWidget* screen)
{
    m_screens->addWidget(screen);
}

void ScreenStack::showMenu(QWidget* screen)
{
    if (!m_backdrop) {
        clearView();
        m_backdrop = std::make_unique<Backdrop>(m_settings, *window());
    }
    setSource(m_backdrop.get());
    showScreen(screen);
}

void ScreenStack::clearView()
{
    setSource(nullptr);
    m_backdrop.reset();
    returnFreeMemoryToSystem();
}

void ScreenStack::showScreen(QWidget* screen)
{
    m_screens->setCurrentWidget(screen);
    screen->setFocus();
}

QWidget* ScreenStack::currentScreen() const
{
    return m_screens->currentWidget();
}

void ScreenStack::setSource(SceneSource* source)
{
    m_source = source;
    m_view->present(source ? source->nextFrame({}) : nullptr);
    wake();
}

void ScreenStack::wake()
{
    m_pacer.rest();
    m_frameTimer.start(0);
}

Soundtrack ScreenStack::soundtrack() const
{
    return m_source ? m_source->soundtrack() : Soundtrack();
}

// Logs the first frame, and the first that has all its art. The benchmark times the start by them.
bool ScreenStack::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Paint || !m_source)
        return false;
    const bool isComplete = !m_view->waitsForArt();
    if (isComplete)
        watched->removeEventFilter(this);
    QTimer::singleShot(0, this, [isComplete] {
        qCDebug(frameLog) << (isComplete ? "complete frame" : "placeholder frame");
    });
    return false;
}

bool ScreenStack::focusNextPrevChild(bool isForward)
{
    tabWithin(*this, isForward);
    return true;
}

// The backdrop stands still in a window that is not the active one.
bool ScreenStack::event(QEvent* event)
{
    if (event->type() == QEvent::WindowActivate)
        wake();
    return QWidget::event(event);
}

void ScreenStack::resizeEvent(QResizeEvent* /*event*/)
{
    placeView();
}

void ScreenStack::placeView()
{
    m_view->widget()->setGeometry(
        (m_source ? m_source->viewArea() : std::nullopt).value_or(rect()));
}

void ScreenStack::drawFrame()
{
    if (!m_source)
        return;
    const Clock::time_point now = Clock::now();

    // No tick passes until it can be seen.
    if (m_view->waitsForArt()) {
        m_pacer.rest();
        m_frameTimer.start(std::chrono::milliseconds(10));
        return;
    }
    placeView();
    m_view->present(m_source->nextFrame(m_pacer.beginFrame(now)));
    emit frameDrawn();
    if (!m_source->isMoving())
        return;

    const Clock::time_point due = m_pacer.nextDeadline(now, frameInterval());
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(due - Clock::now());
    m_frameTimer.start(std::max(int(wait.count()), 0));
}

ScreenStack::Clock::duration ScreenStack::frameInterval() const
{
    double rate = std::max(screen()->refreshRate(), 30.0);
    switch (m_settings.choice<FrameCap>(Setting::FrameCap)) {
    case FrameCap::Screen: break;
    case FrameCap::Fps30: rate = 30; break;
    case FrameCap::Fps60: rate = 60; break;
    case FrameCap::Fps120: rate = 120; break;
    case FrameCap::Fps240: rate = 240; break;
    case FrameCap::Unlimited: return {};
    }
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1 / rate));
}

} // namespace raymaze
