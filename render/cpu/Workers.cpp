#include "render/cpu/Workers.h"

#include <QThread>

namespace raymaze {

Workers::Workers(int threadCount)
{
    for (int helper = 1; helper < threadCount; ++helper) {
        m_helpers.emplace_back(QThread::create([this] {
            for (m_invitations.acquire(); m_job; m_invitations.acquire()) {
                takeJobs();
                m_finished.release();
            }
        }));
        m_helpers.back()->start();
    }
}

Workers::~Workers()
{
    m_job = nullptr;
    m_invitations.release(int(m_helpers.size()));
    for (const auto& helper : m_helpers)
        helper->wait();
}

void Workers::run(int count, const std::function<void(int)>& job)
{
    m_job = &job;
    m_jobCount = count;
    m_nextJob = 0;
    int helping = int(m_helpers.size());
    m_invitations.release(helping);
    takeJobs();
    // A helper that the system has not yet woken is not worth waiting for.
    while (m_invitations.tryAcquire())
        --helping;
    m_finished.acquire(helping);
}

void Workers::takeJobs()
{
    for (int index = m_nextJob++; index < m_jobCount; index = m_nextJob++)
        (*m_job)(index);
}

} // namespace raymaze
