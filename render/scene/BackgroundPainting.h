#pragma once

#include <QtGlobal>

#include <atomic>
#include <functional>
#include <future>

namespace raymaze {

/// Paints numbered pictures on other threads, while the window goes on.
/// Declare it after the members that it paints into, so that it ends before they do.
class BackgroundPainting {
public:
    /// Begins to call paint(0) to paint(count - 1), on all cores.
    BackgroundPainting(int count, std::function<void(int)> paint);
    /// Finishes the pictures that are begun, and leaves out the rest.
    ~BackgroundPainting();
    Q_DISABLE_COPY_MOVE(BackgroundPainting)

    bool isDone() const { return m_isDone; }
    void wait() const;

private:
    std::atomic<bool> m_isAbandoned = false;
    std::atomic<bool> m_isDone = false;
    std::future<void> m_work;
};

} // namespace raymaze
