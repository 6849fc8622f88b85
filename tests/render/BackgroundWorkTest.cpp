#include "core/base/Background.h"
#include "render/widgets/Prompts.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>
#include <QtConcurrentRun>

namespace raymaze::test {

class BackgroundWorkTest : public QObject {
    Q_OBJECT

private slots:
    void theResultComesFromAnotherThread()
    {
        const QFuture<QThread*> work = QtConcurrent::run(backgroundPool(), &QThread::currentThread);
        QVERIFY(waitWithProgress(nullptr, "Working", QFuture<void>(work)));
        QVERIFY(backgroundPool()->contains(work.result()));
        QVERIFY(backgroundPool() != QThreadPool::globalInstance());
    }

    void longWorkShowsItsProgressAndCancelEndsIt()
    {
        QFuture<void> endless = QtConcurrent::run(backgroundPool(), [](QPromise<void>& promise) {
            const ProgressCallback reportProgress = reportTo(promise);
            while (reportProgress(40))
                QThread::yieldCurrentThread();
        });
        QTimer player;
        player.callOnTimeout([] {
            const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->findChild<QProgressBar*>()->value() == 40)
                dialog->findChild<QPushButton*>()->click();
        });
        player.start();
        QVERIFY(!waitWithProgress(nullptr, "Working", endless));
        QTRY_VERIFY(endless.isFinished());
    }
};

RAYMAZE_TEST(BackgroundWorkTest)

} // namespace raymaze::test

#include "BackgroundWorkTest.moc"
