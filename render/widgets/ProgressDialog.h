#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <optional>

class QWidget;

namespace raymaze {

/// Keeps the window painted until the watcher has finished, under a progress dialog if that takes
/// a while. Returns false if the user cancels.
bool waitUnderDialog(QWidget* parent, const QString& text, QFutureWatcherBase& watcher);

/// Does work off the UI thread that the next step depends on. Cancel abandons it, so it must hold
/// its own copy of all that it reads, and change nothing.
template <typename Work, typename Outcome = std::invoke_result_t<Work>>
std::optional<Outcome> waitFor(QWidget* parent, const QString& text, Work work)
{
    const auto promise = std::make_shared<QPromise<Outcome>>();
    promise->start();
    QFutureWatcher<Outcome> watcher;
    watcher.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
        promise->addResult(work());
        promise->finish();
    });
    if (!waitUnderDialog(parent, text, watcher))
        return std::nullopt;
    return watcher.future().takeResult();
}

} // namespace raymaze
