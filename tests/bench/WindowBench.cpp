#include "app/play/PlayScreen.h"
#include "app/profile/Profile.h"
#include "app/shell/MainWindow.h"
#include "core/maze/Solver.h"
#include "render/view/GlView.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Poses.h"

#include <QEventLoop>
#include <QMenuBar>
#include <QOpenGLFunctions>
#include <QPainter>
#include <QTemporaryDir>
#include <QTimer>

#include <ctime>

namespace raymaze::bench {
namespace {

using namespace std::chrono_literals;

void runEventsFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Shows a window for a while, and counts its updates. `afterFrame` runs after each.
class FrameCounter : public QObject {
public:
    FrameCounter(QWidget& window, std::function<void()> afterFrame) : m_window(window)
    {
        window.setWindowFlag(Qt::BypassWindowManagerHint);
        window.setGeometry({{}, fullHd});
        window.installEventFilter(this);
        m_next.setSingleShot(true);
        m_next.callOnTimeout(std::move(afterFrame));
    }

    double framesPerSecond()
    {
        m_window.show();
        m_window.activateWindow();
        runEventsFor(200ms);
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

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::UpdateRequest && m_window.isVisible()) {
            ++m_frames;
            m_next.start(0);
        }
        return false;
    }

private:
    QWidget& m_window;
    QTimer m_next;
    int m_frames = 0;
};

class BlitOnly : public QWidget {
public:
    BlitOnly()
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
        m_picture.fill(Qt::darkGray);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).drawImage(0, 0, m_picture); }

private:
    QImage m_picture{fullHd, QImage::Format_RGB32};
};

class ClearOnly : public QOpenGLWidget {
public:
    ClearOnly() { setFormat(glSurfaceFormat()); }

protected:
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

/// The real window, in which a gamepad walks the solution of Explore's level 22.
struct RunningGame {
    RunningGame(RendererKind renderer, bool filters) : window(profile, renderer)
    {
        profile.settings.set(Setting::FrameCap, int(FrameCap::Unlimited));
        profile.settings.set(Setting::CaptureMouse, 0);
        profile.settings.set(Setting::TurnSpeed, 300);
        profile.settings.set(Setting::Filtering, filters ? 1 : 0);
        window.menuBar()->hide();
        window.screens().open(Course{Mode::Explore, Level{22}});
        window.screens().play().perform(Action::Restart);
    }

    void steer()
    {
        PlayScreen& screen = window.screens().play();
        if (!screen.isMoving())
            screen.perform(route.empty() ? Action::Restart : Action::Pause);
        const World& world = screen.session()->game().world();
        if (route.empty())
            route = solve(*world.maze, world.player.square()).route;
        step += world.player.square() == route[step] ? 1 : 0;
        const Vec2 wish = normalised(route[step].centre() - world.player.position);
        const Vec2 forward = world.player.heading.direction();
        const double right = dot(wish, rightOf(forward));
        window.controls().gamepad().setStick(Gamepad::Stick::Left, {right, -dot(wish, forward)});
        window.controls().gamepad().setStick(Gamepad::Stick::Right, {2 * right, 0});
    }

    QTemporaryDir home;
    Profile profile{{home.path(), home.path()}};
    MainWindow window;
    FrameCounter counter{window, [this] { steer(); }};
    std::vector<Square> route;
    std::size_t step = 0;
};

struct Runner {
    const char* key;
    const char* what;
    FrameCounter* counter;
};

/// As race(), in frames a second.
std::vector<double> raceWindows(Figures& figures, const std::vector<Runner>& runners)
{
    std::vector<std::array<double, 5>> rates(runners.size());
    for (std::size_t round = 0; round < rates.front().size(); ++round) {
        for (std::size_t index = 0; index < runners.size(); ++index)
            rates[index][round] = runners[index].counter->framesPerSecond();
    }
    std::vector<double> medians;
    for (std::size_t index = 0; index < runners.size(); ++index) {
        std::ranges::sort(rates[index]);
        medians.push_back(rates[index][2]);
        figures.push_back({runners[index].key, runners[index].what, medians.back()});
    }
    return medians;
}

void benchCpuWindow(Figures& figures)
{
    RunningGame game(RendererKind::Cpu, false);
    RunningGame overhead(RendererKind::Cpu, false);
    overhead.profile.settings.set(Setting::FromAbove, 1);
    BlitOnly blit;
    FrameCounter blits(blit, [&] { blit.update(); });
    const auto rates =
        raceWindows(figures, {{"window_fps", "The game in its window, CPU renderer", &game.counter},
                              {"blit_only_fps", "A window that only shows a picture", &blits},
                              {"overhead_fps", "The game from above", &overhead.counter}});
    figures.push_back(
        {"window_ratio", "window_fps / blit_only_fps", rates[0] / rates[1], "at least 0.5"});
    figures.push_back(
        {"overhead_ratio", "overhead_fps / window_fps", rates[2] / rates[0], "at least 0.5"});

    game.window.removeEventFilter(&game.counter);
    game.window.show();
    runEventsFor(500ms);
    const std::clock_t before = std::clock();
    runEventsFor(2s);
    figures.push_back({"paused_percent", "Share of a core when paused",
                       50.0 * double(std::clock() - before) / CLOCKS_PER_SEC, "under 2"});
}

void benchGlWindow(Figures& figures)
{
    RunningGame plain(RendererKind::Gl, false);
    RunningGame filtered(RendererKind::Gl, true);
    ClearOnly clear;
    FrameCounter clears(clear, [&] { clear.update(); });
    const auto rates =
        raceWindows(figures, {{"gl_fps", "The game in its window, GL renderer", &plain.counter},
                              {"gl_filtered_fps", "The same with filtering", &filtered.counter},
                              {"gl_clear_fps", "A GL window that only clears", &clears}});
    figures.push_back({"gl_ratio", "gl_fps / gl_clear_fps", rates[0] / rates[2], "at least 0.5"});
    figures.push_back({"gl_filtered_ratio", "gl_filtered_fps / gl_clear_fps", rates[1] / rates[2]});
}

} // namespace

void benchWindow(Figures& figures)
{
    benchCpuWindow(figures);
    if (probeGl() != GlSupport::None)
        benchGlWindow(figures);
}

} // namespace raymaze::bench
