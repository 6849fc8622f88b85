#pragma once

#include <QFuture>

#include <atomic>
#include <functional>
#include <vector>

namespace raymaze {

/// Paints numbered pictures on other threads, so that the window stays responsive. Declare it after
/// the members that it paints into, so that it ends before they do.
class BackgroundPainting {
public:
    /// Begins to call paint(0) to paint(count - 1), on all cores.
    BackgroundPainting(int count, std::function<void(int)> paint);
    /// Waits for the pictures that are begun, and skips the rest.
    ~BackgroundPainting();
    Q_DISABLE_COPY_MOVE(BackgroundPainting)

    bool isDone() const { return m_picturesLeft == 0; }
    void wait() const;

private:
    std::atomic<bool> m_isAbandoned = false;
    std::atomic<int> m_picturesLeft;
    std::vector<QFuture<void>> m_jobs;
};

} // namespace raymaze
