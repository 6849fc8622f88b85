#include "render/scene/BackgroundPainting.h"

#include "render/scene/SideBySide.h"

#include <QSemaphore>
#include <QThread>

#include <utility>

namespace raymaze {

namespace {

/// A picture takes megabytes while it is painted, so all paintings together get one to a core.
QSemaphore& easels()
{
    static QSemaphore free(QThread::idealThreadCount());
    return free;
}

} // namespace

BackgroundPainting::BackgroundPainting(int count, std::function<void(int)> paint)
    : m_work(std::async(std::launch::async, [this, count, paint = std::move(paint)]() mutable {
        paintSideBySide(count, [&](int index) {
            if (m_isAbandoned)
                return;
            easels().acquire();
            const QSemaphoreReleaser easel(easels());
            if (!m_isAbandoned)
                paint(index);
        });
        // What it holds may be large, and the future would keep it.
        paint = nullptr;
        m_isDone = true;
    }))
{}

BackgroundPainting::~BackgroundPainting()
{
    m_isAbandoned = true;
    m_work.wait();
}

void BackgroundPainting::wait() const
{
    if (!m_isDone)
        m_work.wait();
}

} // namespace raymaze
