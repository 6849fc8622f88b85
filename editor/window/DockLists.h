#pragma once

#include "core/base/Square.h"

#include <QListWidget>
#include <QPointer>

class QProgressBar;
class QPushButton;

namespace raymaze {

class Document;
struct ProblemEntry;

/// The current document's problems and their fixes, and the progress of its background work.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    ProblemList();

    void setDocument(Document* document);
    QSize sizeHint() const override { return {400, 76}; }

signals:
    void placeChosen(raymaze::Square place);

private:
    void refresh();
    /// Returns null if the current row is not a problem.
    const ProblemEntry* currentProblem() const;
    QStringList problemTexts() const;
    void announceNewProblem();
    void showTexts();
    void showCurrent();
    void showButton(QPushButton& button, bool isShown);
    void showProgress(int percent);

    QPointer<Document> m_document;
    QStringList m_known; ///< the problems when the last check ended
    QListWidget* m_list;
    QPushButton* m_fix;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
};

/// The steps of a document's undo stack. Choosing one goes back, or forward, to just after it. It
/// replaces QUndoView, which would keep the language that each step was made in.
class HistoryList : public QListWidget {
    Q_OBJECT

public:
    HistoryList();

    void setDocument(Document* document);
    QSize sizeHint() const override { return {220, 90}; }

private:
    void refresh();

    QPointer<Document> m_document;
};

} // namespace raymaze
