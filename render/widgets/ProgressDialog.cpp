#include "render/widgets/ProgressDialog.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace raymaze {

bool waitUnderDialog(QWidget* parent, const QString& text, QFutureWatcherBase& watcher)
{
    constexpr int unnoticedMs = 150;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(unnoticedMs, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.isFinished())
        return true;

    QProgressDialog dialog(parent);
    dialog.setLabelText(text);
    dialog.setRange(0, 0);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace raymaze
