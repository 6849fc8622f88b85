#include "render/cpu/Workers.h"

namespace raymaze {

Workers::Workers(int threadCount) : m_shares(std::max(threadCount, 1))
{
    for (int helper = 1; helper < threadCount; ++helper) {
        m_helpers.emplace_back([this, helper] {
            for (m_invitations.acquire(); !m_isQuitting; m_invitations.acquire()) {
                while (!m_job)
                    std::this_thread::yield();
                takeJobs(helper);
                --m_helping;
            }
        });
    }
}

Workers::~Workers()
{
    if (m_isAwake)
        run(0, [](int, int) {});
    m_isQuitting = true;
    m_invitations.release(int(m_helpers.size()));
    for (std::thread& helper : m_helpers)
        helper.join();
}

void Workers::wakeEarly()
{
    if (m_isAwake)
        return;
    m_isAwake = true;
    m_helping = int(m_helpers.size());
    m_invitations.release(int(m_helpers.size()));
}

void Workers::run(int count, const Job& job)
{
    const int threads = threadCount();
    for (int thread = 0; thread < threads; ++thread) {
        m_shares[thread].next = count * thread / threads;
        m_shares[thread].end = count * (thread + 1) / threads;
    }
    m_job = &job;
    wakeEarly();
    takeJobs(0);
    // A helper that the system has not yet woken is not worth waiting for.
    while (m_invitations.tryAcquire())
        --m_helping;
    // The rest are at their last job, which takes less time than falling asleep.
    while (m_helping > 0)
        std::this_thread::yield();
    m_job = nullptr;
    m_isAwake = false;
}

// Its own share first, which its cache still knows from the last round.
void Workers::takeJobs(int thread)
{
    for (std::size_t offset = 0; offset < m_shares.size(); ++offset) {
        Share& share = m_shares[(thread + offset) % m_shares.size()];
        for (int index = share.next++; index < share.end; index = share.next++)
            (*m_job.load())(index, thread);
    }
}

} // namespace raymaze
