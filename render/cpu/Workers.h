#pragma once

#include <QSemaphore>

#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace raymaze {

/// Threads that share out numbered jobs with their caller. Unlike QThreadPool, it allocates
/// nothing for a round.
class Workers {
public:
    /// `thread` is under threadCount(), and the caller's is 0.
    using Job = std::function<void(int index, int thread)>;

    /// The caller's thread counts as one.
    explicit Workers(int threadCount);
    ~Workers();
    Q_DISABLE_COPY_MOVE(Workers)

    int threadCount() const { return int(m_shares.size()); }
    /// Waking takes a while, so this may come a little before run().
    void wakeEarly();
    /// Returns when the jobs 0 to count - 1 have all run.
    void run(int count, const Job& job);

private:
    struct Share {
        std::atomic<int> next = 0;
        int end = 0;
    };

    void takeJobs(int thread);

    /// Not QThread::create(), inside which the thread sanitizer sees nothing.
    std::vector<std::thread> m_helpers;
    QSemaphore m_invitations;
    std::atomic<int> m_helping = 0;
    bool m_isAwake = false;
    std::atomic<bool> m_isQuitting = false;
    std::atomic<const Job*> m_job = nullptr;
    std::vector<Share> m_shares;
};

} // namespace raymaze
