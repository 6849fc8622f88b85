#pragma once

#include "editor/rules/PartsForm.h"

namespace raymaze {

class FormulaField;

/// Edits a ruleset's own tile types, one at a time.
class OwnTypesForm final : public PartsForm {
    Q_OBJECT

public:
    explicit OwnTypesForm(RulesDocument& document);

    void showMistake(int index);

private:
    QStringList names() const override;
    QStringList descriptions() const override;
    void fillAddMenu(QMenu& menu) override;
    void copyShown(Ruleset& edited) const override;
    void removeShown(Ruleset& edited) const override;
    bool renameShown(Ruleset& edited, const QString& name) const override;
    void showFields() override;

    void editShown(const LiveText& undoText, const std::function<void(OwnType&)>& apply,
                   Document::Gesture gesture = Document::noGesture);

    DigitButtons* m_digits = nullptr;
    ComboBox* m_reach = nullptr;
    ComboBox* m_use = nullptr;
    FormulaField* m_formula = nullptr;
    TextField* m_text = nullptr;
};

} // namespace raymaze
