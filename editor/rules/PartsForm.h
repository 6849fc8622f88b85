#pragma once

#include "editor/rules/RulesDocument.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;
class QMenu;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace raymaze {

class ComboBox;
class FormulaReferenceView;
class LiveLabel;
class TextField;

/// Ten buttons that switch digits on and off.
class DigitButtons : public QWidget {
public:
    /// `name` is read out for a button, with its digit in place of %1.
    DigitButtons(const LiveText& name, const std::function<void(int digit, bool isOn)>& toggle);

    void setDigits(DigitSet digits);

private:
    ForEachDigit<QToolButton*> m_buttons{};
    DigitSet m_digits;
};

/// Creates a field for an author's wording, which calls `change` as it is typed.
TextField* createWordingField(Document& document, std::function<QString()> current,
                              const std::function<void(const QString&, Document::Gesture)>& change);

/// Edits a ruleset's named parts of one kind, one at a time: its own types, or its counters. It has
/// the list, the name and the commands, and a subclass adds the other fields.
class PartsForm : public QWidget {
    Q_OBJECT

protected:
    struct Kind {
        LiveText name;
        LiveText hintIfEmpty;
        LiveText nameError;
        int limit = 0;
    };

    /// A subclass calls follow() when it has added its fields.
    PartsForm(RulesDocument& document, const Kind& kind);
    void follow();

    const Ruleset& rules() const { return m_document.value().rules; }
    RulesDocument& document() const { return m_document; }
    QFormLayout& fields() const { return *m_fields; }
    FormulaReferenceView& reference() const { return *m_reference; }
    /// Adds a widget that shows whether there are parts or not.
    void addBelow(QWidget* widget);
    int shown() const { return m_shown; }
    /// Shows a part, and gives the focus to its name.
    void showPart(int index);
    /// Changes the rules, and goes on showing the same part.
    void edit(const LiveText& undoText, const std::function<void(Ruleset&)>& apply,
              Document::Gesture gesture = Document::noGesture);
    /// Adds an entry to the Add menu. `append` must put a part after the others.
    void offer(QMenu& menu, const QString& name, const QString& formula,
               const std::function<void(Ruleset&)>& append);

    virtual QStringList names() const = 0;
    /// Returns a text for each part that changes whenever the part does.
    virtual QStringList descriptions() const = 0;
    virtual void fillAddMenu(QMenu& menu) = 0;
    virtual void copyShown(Ruleset& edited) const = 0;
    virtual void removeShown(Ruleset& edited) const = 0;
    /// Returns false, and changes nothing, if the name is not free.
    virtual bool renameShown(Ruleset& edited, const QString& name) const = 0;
    /// Brings the subclass's fields up to date. It is called only if there is a part.
    virtual void showFields() = 0;

private:
    QLayout* createCommands(const LiveText& name);
    void add(const std::function<void(Ruleset&)>& append);
    void rename(const QString& typed);
    void finishRenaming();
    void followChange();
    void refresh();

    struct Renaming {
        QString nameBefore;
        Document::Gesture gesture;
    };

    RulesDocument& m_document;
    int m_limit;
    int m_shown = 0;
    bool m_isEditing = false;
    std::optional<Renaming> m_renaming;
    QStringList m_descriptions;
    ComboBox* m_list;
    QPushButton* m_add;
    QPushButton* m_copy;
    QPushButton* m_remove;
    LiveLabel* m_emptyHint;
    QWidget* m_details;
    QFormLayout* m_fields;
    QVBoxLayout* m_column;
    QLineEdit* m_name;
    LiveLabel* m_nameError;
    FormulaReferenceView* m_reference;
};

} // namespace raymaze
