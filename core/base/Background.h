#pragma once

#include "core/base/ProgressCallback.h"

#include <QPromise>

class QThreadPool;

namespace raymaze {

/// Creates a pool whose work is waited for before the application ends, because that work may still
/// be using fonts or translations.
QThreadPool* createApplicationPool();

/// Returns the pool for long work. It is separate from the renderer's threads and from Qt's global
/// pool, which scales pictures, so that no frame ever waits for it. Work must hold its own copy of
/// all that it reads, because cancelling does not wait for its end.
QThreadPool* backgroundPool();

/// Returns the pool for work that the user is waiting for, which starts without queueing.
QThreadPool* awaitedPool();

/// Makes a callback that passes progress on to a promise, and stops the work once it is cancelled.
template <typename Value>
ProgressCallback reportTo(QPromise<Value>& promise)
{
    promise.setProgressRange(0, 100);
    return [&promise](int percentDone) {
        promise.setProgressValue(percentDone);
        return !promise.isCanceled();
    };
}

} // namespace raymaze
