#pragma once

#include "editor/rules/RulesDocument.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace raymaze {

class ComboBox;

/// Edits every field of a ruleset but its formulas. One that differs from the base has a dot.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(RulesDocument& document);

    void focusType(int digit);
    void focusWord(int digit);

private:
    void addDigitRows(QGridLayout& grid);
    void addOtherRows(QGridLayout& grid);

    /// Names a control, and puts the dot beside it. `field` reads its value from any ruleset.
    template <typename Field>
    QWidget* marked(QWidget* control, const LiveText& name, Field field);
    QWidget* orderField(int digit, const QList<QIcon>& icons);
    QWidget* typeField(int digit);
    QWidget* wordField(int digit);

    RulesDocument& m_document;
    ForEachDigit<ComboBox*> m_types{};
    ForEachDigit<QLineEdit*> m_words{};
    /// Each of these brings one control up to date, given the base ruleset.
    std::vector<std::function<void(const Ruleset&)>> m_refreshers;
};

} // namespace raymaze
