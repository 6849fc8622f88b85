#pragma once

#include <QListWidget>
#include <QPointer>

namespace raymaze {

class Document;

/// The steps of a document's undo stack. Choosing one goes back, or forward, to just after it.
/// QUndoView would keep the language that each step was made in.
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
