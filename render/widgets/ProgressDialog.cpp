#include "render/widgets/ProgressDialog.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>
#include <QThread>

namespace raymaze {

bool waitWithProgress(QWidget* parent, const QString& text, const QFuture<void>& work)
{
    // No event is handled meanwhile, so quick work is as safe as if it were done in place.
    const QDeadlineTimer unnoticed(std::chrono::milliseconds(150));
    while (!work.isFinished() && !unnoticed.hasExpired())
        QThread::msleep(1);
    if (work.isFinished())
        return true;

    QFutureWatcher<void> watcher;
    watcher.setFuture(work);
    QProgressDialog dialog(parent);
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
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
