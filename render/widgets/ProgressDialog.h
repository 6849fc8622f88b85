#pragma once

#include "core/base/Background.h"

#include <QFuture>
#include <QtConcurrentRun>

#include <optional>

class QWidget;

namespace raymaze {

/// Waits until the work has finished, under a progress dialog if that takes a
/// while. If the user cancels, it cancels the work and returns false.
bool waitWithProgress(QWidget* parent, const QString& text, const QFuture<void>& work);

/// Does the work in the background, and waits for it in that way. Nothing if the user cancels. The
/// work is handed a ProgressCallback, and must hold its own copy of all that it reads.
template <typename Work, typename Value = std::invoke_result_t<Work, const ProgressCallback&>>
std::optional<Value> runWithProgress(QWidget* parent, const QString& text, Work work)
{
    QFuture<Value> future =
        QtConcurrent::run(awaitedPool(), [work = std::move(work)](QPromise<Value>& promise) {
            promise.addResult(work(reportTo(promise)));
        });
    if (!waitWithProgress(parent, text, QFuture<void>(future)))
        return std::nullopt;
    return future.takeResult();
}

} // namespace raymaze
