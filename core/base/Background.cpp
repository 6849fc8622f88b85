#include "core/base/Background.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace raymaze {

QThreadPool* backgroundPool()
{
    static QThreadPool* const pool = [] {
        // Abandoned work may still be using fonts or translations when the application ends.
        qAddPostRoutine([] { backgroundPool()->waitForDone(); });
        return new QThreadPool(QCoreApplication::instance());
    }();
    return pool;
}

} // namespace raymaze
