#pragma once

#include "editor/rules/RulesDocument.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace raymaze {

class ComboBox;

/// Every field of a ruleset but its formulas. One that differs from the base has a dot beside it.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(RulesDocument& document);

    void focusType(int digit);
    void focusWord(int digit);

private:
    void addDigitRows(QGridLayout& grid);
    void addOtherRows(QGridLayout& grid);

    /// `field` gives its value in any ruleset.
    template <typename Field>
    QWidget* marked(QWidget* control, const LiveText& name, Field field);
    QWidget* orderField(int digit, const QList<QIcon>& icons);
    QWidget* typeField(int digit);
    QWidget* wordField(int digit);

    RulesDocument& m_document;
    ForEachDigit<ComboBox*> m_types{};
    ForEachDigit<QLineEdit*> m_words{};
    /// Each brings one control up to date, given the base.
    std::vector<std::function<void(const Ruleset&)>> m_refreshers;
};

} // namespace raymaze
