#pragma once

#include "core/base/ProgressCallback.h"
#include "editor/document/Document.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace raymaze {

/// A document's work off the UI thread. Starting it again cancels what is under way.
template <typename Outcome>
class Job {
public:
    Job(Document& document, std::function<void(Outcome)> finish) : m_document(document)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, &document,
                         &Document::progressed);
        QObject::connect(&document, &Document::cancelRequested, &m_watcher,
                         &QFutureWatcherBase::cancel);
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &document,
                         [this, finish = std::move(finish)] {
                             emit m_document.progressed(-1);
                             if (!m_watcher.isCanceled())
                                 finish(m_watcher.future().takeResult());
                         });
    }
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// The work must hold its own copy of all that it reads.
    void start(std::function<Outcome(const ProgressCallback&)> work)
    {
        cancel();
        const auto promise = std::make_shared<QPromise<Outcome>>();
        promise->start();
        promise->setProgressRange(0, 100);
        m_watcher.setFuture(promise->future());
        emit m_document.progressed(0);
        QThreadPool::globalInstance()->start([promise, work = std::move(work)] {
            const ProgressCallback reportProgress = [&](int percent) {
                promise->setProgressValue(percent);
                return !promise->isCanceled();
            };
            if (reportProgress(0))
                promise->addResult(work(reportProgress));
            promise->finish();
        });
    }

    void cancel() { m_watcher.cancel(); }

private:
    Document& m_document;
    QFutureWatcher<Outcome> m_watcher;
};

} // namespace raymaze
