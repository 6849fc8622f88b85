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

} // namespace raymaze
