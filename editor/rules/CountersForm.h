#pragma once

#include "editor/rules/PartsForm.h"

class QSpinBox;

namespace raymaze {

class FormulaField;

/// Edits a ruleset's counters, one at a time, and its finish.
class CountersForm final : public PartsForm {
    Q_OBJECT

public:
    explicit CountersForm(RulesDocument& document);

    void showMistake(int index);
    void showMistakeInFinish();

private:
    QStringList names() const override;
    QStringList descriptions() const override;
    void fillAddMenu(QMenu& menu) override;
    void copyShown(Ruleset& edited) const override;
    void removeShown(Ruleset& edited) const override;
    bool renameShown(Ruleset& edited, const QString& name) const override;
    void showFields() override;

    FormulaField* addFormula(const LiveText& name, Formula Counter::* member, int lines);
    QSpinBox* createBound(const LiveText& name, int Counter::* member);
    void addFinish();
    void editShown(const std::function<void(Counter&)>& apply, Document::Gesture gesture);

    FormulaField* m_initial = nullptr;
    FormulaField* m_update = nullptr;
    QSpinBox* m_min = nullptr;
    QSpinBox* m_max = nullptr;
    TextField* m_text = nullptr;
    LiveLabel* m_rangeNote = nullptr;
    FormulaField* m_finish = nullptr;
};

} // namespace raymaze
