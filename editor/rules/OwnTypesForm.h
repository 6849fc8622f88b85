#pragma once

#include "editor/rules/RulesDocument.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QPushButton;
class QToolButton;

namespace raymaze {

class ComboBox;
class FormulaField;
class FormulaReferenceView;
class LiveLabel;

/// Edits a ruleset's own tile types, one at a time.
class OwnTypesForm : public QWidget {
    Q_OBJECT

public:
    explicit OwnTypesForm(RulesDocument& document);

    void showMistake(int index);

private:
    QLayout* createCommands();
    QWidget* createDetails();
    QLayout* createDigitButtons();
    void connectFields();
    void fillAddMenu(QMenu& menu);
    void add(const OwnType& type);
    void rename(const QString& typed, Document::Gesture gesture);
    void editShown(const LiveText& undoText, const std::function<void(OwnType&)>& apply,
                   Document::Gesture gesture = Document::noGesture);
    const std::vector<OwnType>& types() const { return m_document.value().rules.ownTypes; }
    void followChange();
    void refresh();

    RulesDocument& m_document;
    int m_shown = 0;
    std::vector<OwnType> m_typesBefore;
    ComboBox* m_list;
    QPushButton* m_add;
    QPushButton* m_copy;
    QPushButton* m_remove;
    LiveLabel* m_emptyHint;
    QLineEdit* m_name;
    LiveLabel* m_nameError;
    ComboBox* m_use;
    FormulaField* m_formula;
    QLineEdit* m_text;
    FormulaReferenceView* m_reference;
    QWidget* m_details = nullptr;
    ForEachDigit<QToolButton*> m_digits{};
};

} // namespace raymaze
