#pragma once

#include "editor/document/Document.h"

#include <QLineEdit>

#include <functional>

namespace raymaze {

/// A name in a document. Typing makes one undo step, until the author leaves it.
class NameField : public QLineEdit {
    Q_OBJECT

public:
    NameField(Document& document, std::function<QString()> current,
              const std::function<void(const QString&, Document::Gesture)>& change);

    /// For a member of the document's value.
    template <typename EditedDocument, typename Owner>
    NameField(EditedDocument& document, QString Owner::* member, const LiveText& undoText)
        : NameField(
              document, [&document, member] { return document.value().*member; },
              [&document, member, undoText](const QString& text, Document::Gesture gesture) {
                  document.edit(undoText, [&](Owner& value) { value.*member = text; }, gesture);
              })
    {}

    /// For when `current` has come to mean another name.
    void refresh();

private:
    std::function<QString()> m_current;
};

} // namespace raymaze
