#include "app/games/maze/PlayScreen.h"
#include "render/view/GlView.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Poses.h"
#include "tests/bench/RunningGame.h"

#include <QOpenGLFunctions>
#include <QPainter>

#include <ctime>

namespace raymaze::bench {
namespace {

using namespace std::chrono_literals;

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

/// A gamepad walks the solution of Explore's level 22, whenever the window is shown.
struct WalkedLevel : RunningGame {
    explicit WalkedLevel(RendererKind renderer) : RunningGame(renderer)
    {
        start({Mode::Explore, Level{22}});
    }

    void walk()
    {
        if (PlayScreen& screen = window.screens().play(); !screen.isMoving())
            screen.perform(screen.session()->phase() == Phase::Ready ? Action::Restart
                                                                     : Action::Pause);
        steer();
    }

    FrameCounter counter{window, [this] { walk(); }};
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
    WalkedLevel game(RendererKind::Cpu);
    WalkedLevel overhead(RendererKind::Cpu);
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
    WalkedLevel plain(RendererKind::Gl);
    WalkedLevel filtered(RendererKind::Gl);
    filtered.profile.settings.set(Setting::Filtering, 1);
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
