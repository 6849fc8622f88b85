#pragma once

#include "core/uncanny/Definitions.h"
#include "core/uncanny/RulesetStats.h"

#include <QDialog>
#include <QFutureWatcher>

class QTextEdit;

namespace raymaze {

class ComboBox;
class StatsPlots;
class LiveLabel;

/// Sets a ruleset beside another: the fields that differ, and their plots on the same axes.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// At first, it compares the ruleset with its base.
    CompareDialog(QWidget* parent, const RulesDefinition& own);
    ~CompareDialog() override;

private:
    struct Side {
        RulesDefinition definition;
        LiveLabel* heading = nullptr;
        StatsPlots* plots = nullptr;
        QFutureWatcher<std::vector<RulesetStats>> measuring;
        std::vector<RulesetStats> stats;
    };

    void choose(int index);
    void measure(Side& side, const RulesDefinition& definition);
    void showDifferences();
    void showPlots();

    std::array<Side, 2> m_sides;
    ComboBox* m_choice = nullptr;
    int m_chosen = 0;
    QTextEdit* m_differences;
};

} // namespace raymaze
