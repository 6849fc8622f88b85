#pragma once

#include "core/wording/UserText.h"
#include "editor/document/Document.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QValidator>

namespace raymaze {

/// Puts a widget in a scroll area, so that large text does not push the window past the screen.
QScrollArea* scrolling(QWidget* content);

/// Creates a label that wraps. `style` is a property of the style sheet: "muted" or "emphasised".
LiveLabel* createParagraph(LiveText text = {}, const char* style = nullptr);

/// Creates a combo box that calls `choose` with the index of the item that the author picks.
ComboBox* createChoice(const LiveText& name, const std::vector<LiveText>& items,
                       const std::function<void(int)>& choose);
/// Adds such a combo box to a form, with its name as its label.
ComboBox* addChoiceRow(QFormLayout& form, const LiveText& name, const std::vector<LiveText>& items,
                       const std::function<void(int)>& choose);

/// Makes one undo step of what is typed in a field, until the author leaves it.
class TypingGesture : public QObject {
public:
    /// The field owns the gesture.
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

/// Edits a name in a document. Typing makes one undo step, until the author leaves the field.
class NameField : public QLineEdit {
    Q_OBJECT

public:
    NameField(Document& document, std::function<QString()> current,
              const std::function<void(const QString&, Document::Gesture)>& change);

    /// Edits a member of the document's value.
    template <typename EditedDocument, typename Owner>
    NameField(EditedDocument& document, QString Owner::* member, const LiveText& undoText)
        : NameField(
              document, [&document, member] { return document.value().*member; },
              [&document, member, undoText](const QString& text, Document::Gesture gesture) {
                  document.edit(undoText, [&](Owner& value) { value.*member = text; }, gesture);
              })
    {}

    /// Reads the name again. Call it when `current` has come to refer to another one.
    void refresh();

private:
    std::function<QString()> m_current;
};

/// Edits several lines of plain text in a document, with the same undo steps as a NameField.
class TextField : public QPlainTextEdit {
    Q_OBJECT

public:
    TextField(Document& document, std::function<QString()> current,
              const std::function<void(const QString&, Document::Gesture)>& change,
              int mostLines = 8);

    /// Reads the text again. Call it when `current` has come to refer to another one.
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
