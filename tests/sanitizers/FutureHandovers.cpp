// A distribution's Qt is built without the thread sanitizer, which therefore cannot see that a
// future hands data from one thread to another. The linker sends our calls of Qt through these
// functions, which say so. They claim only the order that QFuture itself promises.

#include <QFutureInterfaceBase>
#include <QtCore/qtsan_impl.h>

using Future = QFutureInterfaceBase;

#define WRAP(Result, name, symbol, ...)                                                            \
    Result real##name(__VA_ARGS__) asm("__real_" symbol);                                          \
    Result wrapped##name(__VA_ARGS__) asm("__wrap_" symbol)

// CMakeLists.txt reads the symbols from these lines.
WRAP(void, ReportStarted, "_ZN20QFutureInterfaceBase13reportStartedEv", Future*);
WRAP(void, ReportFinished, "_ZN20QFutureInterfaceBase14reportFinishedEv", Future*);
WRAP(void, WaitForFinished, "_ZN20QFutureInterfaceBase15waitForFinishedEv", Future*);
WRAP(bool, IsCanceled, "_ZNK20QFutureInterfaceBase10isCanceledEv", const Future*);
WRAP(bool, DerefT, "_ZNK20QFutureInterfaceBase6derefTEv", const Future*);

namespace {

enum class Handover { Start = 1, Finish, Destruction };

/// An address that every copy of the future agrees on.
void* addressOf(Handover handover, const Future* future)
{
    return reinterpret_cast<char*>(&future->mutex()) + int(handover);
}

} // namespace

void wrappedReportStarted(Future* future)
{
    realReportStarted(future);
    QtTsan::futexRelease(addressOf(Handover::Start, future));
}

// The first thing that a task does on its own thread.
bool wrappedIsCanceled(const Future* future)
{
    QtTsan::futexAcquire(addressOf(Handover::Start, future));
    return realIsCanceled(future);
}

void wrappedReportFinished(Future* future)
{
    QtTsan::futexRelease(addressOf(Handover::Finish, future));
    realReportFinished(future);
}

void wrappedWaitForFinished(Future* future)
{
    realWaitForFinished(future);
    QtTsan::futexAcquire(addressOf(Handover::Finish, future));
}

// Whoever lets go last destroys the result.
bool wrappedDerefT(const Future* future)
{
    void* const address = addressOf(Handover::Destruction, future);
    QtTsan::futexRelease(address);
    const bool isStillShared = realDerefT(future);
    if (!isStillShared)
        QtTsan::futexAcquire(address);
    return isStillShared;
}
