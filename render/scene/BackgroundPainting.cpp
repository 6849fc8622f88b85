#include "render/scene/BackgroundPainting.h"

#include "core/base/Background.h"

#include <QThreadPool>
#include <QtConcurrentRun>

namespace raymaze {

namespace {

/// All paintings share one pool, because a picture takes megabytes while it is painted.
QThreadPool* paintersPool()
{
    static QThreadPool* const pool = createApplicationPool();
    return pool;
}

} // namespace

BackgroundPainting::BackgroundPainting(int count, std::function<void(int)> paint)
    : m_picturesLeft(count)
{
    // The function may hold much memory, which is freed with the last job.
    const auto shared = std::make_shared<const std::function<void(int)>>(std::move(paint));
    m_jobs.reserve(count);
    for (int index = 0; index < count; ++index) {
        m_jobs.push_back(QtConcurrent::run(paintersPool(), [this, shared, index] {
            if (!m_isAbandoned)
                (*shared)(index);
            --m_picturesLeft;
        }));
    }
}

BackgroundPainting::~BackgroundPainting()
{
    m_isAbandoned = true;
    wait();
}

// A job that has not begun is done on this thread, so it never waits for another painting.
void BackgroundPainting::wait() const
{
    if (isDone())
        return;
    for (QFuture<void> job : m_jobs)
        job.waitForFinished();
}

} // namespace raymaze
