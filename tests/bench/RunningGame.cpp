#include "tests/bench/RunningGame.h"

#include "app/games/maze/PlayScreen.h"
#include "app/system/desktop/Allocator.h"
#include "core/maze/Solver.h"
#include "tests/bench/Poses.h"

#include <QEventLoop>
#include <QMenuBar>

namespace raymaze::bench {

using namespace std::chrono_literals;

void runEventsFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void runEventsUntil(const std::function<bool()>& isDone)
{
    for (const QDeadlineTimer deadline(60s); !isDone(); runEventsFor(5ms)) {
        if (deadline.hasExpired())
            qFatal("The game has not done what the benchmark waits for.");
    }
}

FrameCounter::FrameCounter(QWidget& window, std::function<void()> afterFrame) : m_window(window)
{
    window.setWindowFlag(Qt::BypassWindowManagerHint);
    window.setGeometry({{}, fullHd});
    window.installEventFilter(this);
    m_next.setSingleShot(true);
    m_next.callOnTimeout(std::move(afterFrame));
}

void FrameCounter::showWindow()
{
    m_window.show();
    m_window.activateWindow();
    runEventsFor(200ms);
}

double FrameCounter::framesPerSecond()
{
    showWindow();
    m_next.start(0);
    runEventsFor(200ms);
    m_frames = 0;
    QElapsedTimer timer;
    timer.start();
    runEventsFor(1s);
    const double rate = m_frames * 1e9 / double(timer.nsecsElapsed());
    m_window.hide();
    m_next.stop();
    return rate;
}

bool FrameCounter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::UpdateRequest && m_window.isVisible()) {
        ++m_frames;
        m_next.start(0);
    }
    return false;
}

RunningGame::RunningGame(RendererKind renderer) : window(profile, [renderer] { return renderer; })
{
    tuneAllocatorFor(renderer);
    profile.settings.set(Setting::FrameCap, int(FrameCap::Unlimited));
    profile.settings.set(Setting::CaptureMouse, 0);
    profile.settings.set(Setting::TurnSpeed, 300);
    profile.settings.set(Setting::Filtering, 0);
    window.menuBar()->hide();
}

void RunningGame::start(const Course& course)
{
    window.screens().open(course);
    window.screens().play().perform(Action::Restart);
    const World& world = window.screens().play().session()->game().world();
    m_route = solve(*world.maze, world.player.square()).route;
    m_step = 0;
}

void RunningGame::steer()
{
    const Player& player = window.screens().play().session()->game().world().player;
    if (player.square() == m_route[m_step] && m_step + 1 < m_route.size())
        ++m_step;
    const Vec2 wish = normalised(m_route[m_step].centre() - player.position);
    const Vec2 forward = player.heading.direction();
    const double right = dot(wish, rightOf(forward));
    window.controls().gamepad().setStick(Gamepad::Stick::Left, {right, -dot(wish, forward)});
    window.controls().gamepad().setStick(Gamepad::Stick::Right, {2 * right, 0});
}

} // namespace raymaze::bench
