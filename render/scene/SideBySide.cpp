#include "render/scene/SideBySide.h"

#include <QFutureSynchronizer>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace raymaze {

void paintSideBySide(int count, const std::function<void(int)>& paint)
{
    // Not the global pool, whose threads Qt may itself wait for while it paints.
    QThreadPool pool;
    QFutureSynchronizer<void> jobs;
    for (int index = 0; index < count; ++index)
        jobs.addFuture(QtConcurrent::run(&pool, [&paint, index] { paint(index); }));
    jobs.waitForFinished();
}

} // namespace raymaze
