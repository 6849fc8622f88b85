#pragma once

#include "core/base/ProgressCallback.h"

#include <QPromise>

class QThreadPool;

namespace raymaze {

/// A pool whose work is waited for before the application ends, because it may still be using
/// fonts or translations.
QThreadPool* createApplicationPool();

/// Where Qt Concurrent runs long work. It is a pool apart from the renderer's threads and from Qt's
/// global one, which scales pictures, so that no frame ever waits for it.
/// Work must hold its own copy of all that it reads, because cancelling does not wait for its end.
QThreadPool* backgroundPool();

/// The same for work that the user is waiting for. It starts at once, whatever else is running.
QThreadPool* awaitedPool();

/// Passes the progress of some work on to its promise, and stops the work once that is cancelled.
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
