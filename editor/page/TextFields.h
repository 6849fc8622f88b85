#pragma once

#include "core/wording/UserText.h"
#include "editor/document/Document.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QValidator>

#include <functional>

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

/// Keeps a name from growing past longestName. Unlike QLineEdit's own limit, it never cuts a
/// longer one that came from a file.
class NameValidator : public QValidator {
public:
    NameValidator(std::function<QString()> currentName, QObject* parent)
        : QValidator(parent), m_currentName(std::move(currentName))
    {}

    State validate(QString& typed, int& /*cursor*/) const override
    {
        return typed.size() <= std::max<qsizetype>(longestName, m_currentName().size()) ? Acceptable
                                                                                        : Invalid;
    }

private:
    std::function<QString()> m_currentName;
};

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
