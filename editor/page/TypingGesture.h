#pragma once

#include "editor/document/Document.h"

namespace raymaze {

/// Makes one undo step of what is typed in a field, until the author leaves it.
class TypingGesture : public QObject {
public:
    /// The field owns it.
    template <typename Field>
    TypingGesture(Field* field, Document& document)
        : QObject(field), m_gesture(document.newGesture())
    {
        connect(field, &Field::editingFinished, this,
                [this, &document] { m_gesture = document.newGesture(); });
    }

    Document::Gesture gesture() const { return m_gesture; }

private:
    Document::Gesture m_gesture;
};

} // namespace raymaze
