#include "render/widgets/ProgressDialog.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace raymaze {

bool waitWithProgress(QWidget* parent, const QString& text, const QFuture<void>& work)
{
    constexpr int unnoticedMs = 150;
    QFutureWatcher<void> watcher;
    watcher.setFuture(work);
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(unnoticedMs, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished())
        return true;

    QProgressDialog dialog(parent);
    dialog.setLabelText(text);
    // Set on the bar, because the dialog's own setValue() processes events and may re-enter itself.
    auto* bar = new QProgressBar;
    dialog.setBar(bar);
    // Work that reports no progress has an empty range, which shows as a busy bar.
    dialog.setRange(watcher.progressMinimum(), watcher.progressMaximum());
    bar->setValue(watcher.progressValue());

    QObject::connect(&watcher, &QFutureWatcherBase::progressRangeChanged, &dialog,
                     &QProgressDialog::setRange);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, bar,
                     &QProgressBar::setValue);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        return true;
    watcher.cancel();
    return false;
}

} // namespace raymaze
