#pragma once

#include "app/profile/progress/Profile.h"
#include "app/shell/MainWindow.h"

#include <QTemporaryDir>
#include <QTimer>

namespace raymaze::bench {

void runEventsFor(std::chrono::milliseconds time);
/// Gives up after a minute.
void runEventsUntil(const std::function<bool()>& isDone);

/// Gives a window the size of the benchmarks, and counts its updates. `afterFrame` runs after each.
class FrameCounter : public QObject {
public:
    FrameCounter(QWidget& window, std::function<void()> afterFrame);

    void showWindow();
    /// Shows the window for a while.
    double framesPerSecond();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
    QTimer m_next;
    int m_frames = 0;
};

/// The real window, on a fresh profile and with no frame cap.
class RunningGame {
public:
    explicit RunningGame(RendererKind renderer);

    /// Takes the gamepad's sticks along the solution of the maze that is being played.
    void steer();
    void start(const Course& course);

    QTemporaryDir home;
    Profile profile{{home.path(), home.path()}};
    MainWindow window;

private:
    std::vector<Square> m_route;
    std::size_t m_step = 0;
};

} // namespace raymaze::bench
