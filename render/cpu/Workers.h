#pragma once

#include <QtGlobal>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace raymaze {

/// A pool of threads that share numbered jobs with their caller. Unlike QThreadPool, it allocates
/// nothing when it runs a round of jobs.
class Workers {
public:
    /// `thread` is under threadCount(), and the caller's is 0.
    using Job = std::function<void(int index, int thread)>;

    /// `threadCount` includes the caller's thread.
    explicit Workers(int threadCount);
    ~Workers();
    Q_DISABLE_COPY_MOVE(Workers)

    int threadCount() const { return int(m_shares.size()); }
    /// Runs the jobs 0 to count - 1, and returns when all have finished.
    void run(int count, const Job& job);

private:
    struct Share {
        std::atomic<int> next = 0;
        int end = 0;
    };

    void help(int thread);
    void takeJobs(int thread);

    std::vector<Share> m_shares;
    std::mutex m_mutex;
    std::condition_variable m_roundBegun;
    std::condition_variable m_helperDone;
    /// Null between rounds.
    const Job* m_job = nullptr;
    quint64 m_round = 0;
    int m_busyHelpers = 0;
    bool m_isQuitting = false;
    /// These are not QThreads, because the thread sanitizer sees nothing inside QThread::create().
    std::vector<std::thread> m_helpers;
};

} // namespace raymaze
