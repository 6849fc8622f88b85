#include "render/cpu/Workers.h"

#include <QThread>

namespace raymaze {

Workers::Workers(int threadCount)
{
    for (int helper = 1; helper < threadCount; ++helper) {
        m_helpers.emplace_back(QThread::create([this] {
            for (m_invitations.acquire(); !m_isQuitting; m_invitations.acquire()) {
                while (!m_job)
                    QThread::yieldCurrentThread();
                takeJobs();
                --m_helping;
            }
        }));
        m_helpers.back()->start();
    }
}

Workers::~Workers()
{
    if (m_isRoused)
        run(0, [](int) {});
    m_isQuitting = true;
    m_invitations.release(int(m_helpers.size()));
    for (const auto& helper : m_helpers)
        helper->wait();
}

void Workers::rouse()
{
    if (std::exchange(m_isRoused, true))
        return;
    m_helping = int(m_helpers.size());
    m_invitations.release(int(m_helpers.size()));
}

void Workers::run(int count, const std::function<void(int)>& job)
{
    m_jobCount = count;
    m_nextJob = 0;
    m_job = &job;
    rouse();
    takeJobs();
    // A helper that the system has not yet woken is not worth waiting for.
    while (m_invitations.tryAcquire())
        --m_helping;
    // The rest are at their last job, which takes less time than falling asleep.
    while (m_helping > 0)
        QThread::yieldCurrentThread();
    m_job = nullptr;
    m_isRoused = false;
}

void Workers::takeJobs()
{
    for (int index = m_nextJob++; index < m_jobCount; index = m_nextJob++)
        (*m_job.load())(index);
}

} // namespace raymaze
