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
    /// The caller's thread counts as one.
    explicit Workers(int threadCount);
    ~Workers();
    Q_DISABLE_COPY_MOVE(Workers)

    /// Waking takes a while, so this may come a little before run().
    void wakeEarly();
    /// Returns when job(0) to job(count - 1) have all run.
    void run(int count, const std::function<void(int)>& job);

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
    std::atomic<const std::function<void(int)>*> m_job = nullptr;
    std::vector<Share> m_shares;
};

} // namespace raymaze
