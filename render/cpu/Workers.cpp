#include "render/cpu/Workers.h"

namespace raymaze {

Workers::Workers(int threadCount) : m_shares(std::max(threadCount, 1))
{
    for (int thread = 1; thread < threadCount; ++thread)
        m_helpers.emplace_back(&Workers::help, this, thread);
}

Workers::~Workers()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isQuitting = true;
    }
    m_roundBegun.notify_all();
    for (std::thread& helper : m_helpers)
        helper.join();
}

void Workers::run(int count, const Job& job)
{
    std::unique_lock lock(m_mutex);
    const int threads = threadCount();
    for (int thread = 0; thread < threads; ++thread) {
        m_shares[thread].next = count * thread / threads;
        m_shares[thread].end = count * (thread + 1) / threads;
    }
    m_job = &job;
    ++m_round;
    lock.unlock();
    m_roundBegun.notify_all();
    takeJobs(0);

    // A helper that has not woken by now misses this round, and is not waited for.
    lock.lock();
    m_helperDone.wait(lock, [this] { return m_busyHelpers == 0; });
    m_job = nullptr;
}

void Workers::help(int thread)
{
    std::unique_lock lock(m_mutex);
    for (quint64 lastRound = 0;; lastRound = m_round) {
        m_roundBegun.wait(lock, [&] { return m_isQuitting || (m_job && m_round != lastRound); });
        if (m_isQuitting)
            return;
        ++m_busyHelpers;
        lock.unlock();
        takeJobs(thread);
        lock.lock();
        --m_busyHelpers;
        m_helperDone.notify_one();
    }
}

// A thread begins with its own share, which is still in its cache from the last round.
void Workers::takeJobs(int thread)
{
    for (std::size_t offset = 0; offset < m_shares.size(); ++offset) {
        Share& share = m_shares[(thread + offset) % m_shares.size()];
        for (int index = share.next++; index < share.end; index = share.next++)
            (*m_job)(index, thread);
    }
}

} // namespace raymaze
