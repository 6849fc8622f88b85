#pragma once

#include "editor/document/Document.h"

#include <QPlainTextEdit>

#include <functional>

namespace raymaze {

/// Some lines of plain text in a document. Typing makes one undo step, until the author leaves it.
class TextField : public QPlainTextEdit {
    Q_OBJECT

public:
    TextField(Document& document, std::function<QString()> current,
              const std::function<void(const QString&, Document::Gesture)>& change);

    /// For when `current` has come to mean another text.
    void refresh();

signals:
    void editingFinished();

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    std::function<QString()> m_current;
    bool m_isRefreshing = false;
};

} // namespace raymaze
