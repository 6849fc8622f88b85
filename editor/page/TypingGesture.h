#pragma once

#include "editor/document/Document.h"

namespace raymaze {

/// Makes one undo step of what is typed in a field, until the author leaves it.
class TypingGesture : public QObject {
public:
    /// The field owns it.
    template <typename Field>
    explicit TypingGesture(Field* field) : QObject(field)
    {
        connect(field, &Field::editingFinished, this,
                [this] { m_gesture = Document::newGesture(); });
    }

    Document::Gesture gesture() const { return m_gesture; }

private:
    Document::Gesture m_gesture = Document::newGesture();
};

} // namespace raymaze
