#include "core/base/Background.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace raymaze {

QThreadPool* createApplicationPool()
{
    qAddPostRoutine([] {
        for (QThreadPool* pool : qApp->findChildren<QThreadPool*>(Qt::FindDirectChildrenOnly))
            pool->waitForDone();
    });
    return new QThreadPool(qApp);
}

QThreadPool* backgroundPool()
{
    static QThreadPool* const pool = createApplicationPool();
    return pool;
}

QThreadPool* awaitedPool()
{
    static QThreadPool* const pool = [] {
        // Spare threads are needed, because cancelled work may still be running.
        constexpr int threads = 8;
        QThreadPool* created = createApplicationPool();
        created->setMaxThreadCount(threads);
        return created;
    }();
    return pool;
}

} // namespace raymaze
