#pragma once

#include "core/base/Background.h"

#include <QFuture>
#include <QStringList>
#include <QtConcurrentRun>

#include <optional>

class QFontMetrics;
class QMessageBox;
class QWidget;

namespace raymaze {

/// Opens a warning box without waiting for it. It shows the text as it is, never as markup.
QMessageBox& showWarning(QWidget* parent, const QString& text, const QString& details = {});

/// Offers the answers and Cancel, which is the default. Returns the index of the answer, if any.
std::optional<int> askQuestion(QWidget* parent, const QString& question,
                               const QStringList& answers);

/// Asks for a file to write, and returns an empty path if the user cancels. A new file gets the
/// suffix of the chosen filter, unless it has that of any filter.
QString askWhereToSave(QWidget* parent, const QString& suggestion, const QStringList& filters);

/// Makes a user's text fit for a menu or a tab, elided in the middle to a width of `widthInLines`
/// line heights.
QString menuTextOf(const QString& text, const QFontMetrics& metrics, int widthInLines);

/// Waits until the work has finished, under a progress dialog if that takes a while. If the user
/// cancels, it cancels the work and returns false.
bool waitWithProgress(QWidget* parent, const QString& text, const QFuture<void>& work);

/// Does the work in the background, and waits for it by waitWithProgress(). Returns nothing if the
/// user cancels. The work is handed a ProgressCallback, and must hold its own copy of all that it
/// reads.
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
