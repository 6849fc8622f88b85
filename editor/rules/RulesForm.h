#pragma once

#include "editor/rules/RulesDocument.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace raymaze {

/// Every field of a ruleset. One that differs from the base has a dot beside it.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(RulesDocument& document);

    void focusWord(int digit);

private:
    void addDigitRows(QGridLayout& grid);
    void addOtherRows(QGridLayout& grid);

    /// `field` gives a reference to its field of any ruleset.
    template <typename Field>
    QWidget* marked(QWidget* control, const LiveText& name, Field field);
    template <typename Field>
    QWidget* choice(const LiveText& name, const std::vector<LiveText>& labels, Field field,
                    const QList<QIcon>& icons = {});
    QWidget* wordField(int digit);

    RulesDocument& m_document;
    ForEachDigit<QLineEdit*> m_words{};
    /// Each brings one control up to date, given the base.
    std::vector<std::function<void(const Ruleset&)>> m_refreshers;
};

} // namespace raymaze
