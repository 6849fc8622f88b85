#pragma once

#include "core/formula/Vocabulary.h"

#include <QTextEdit>

namespace raymaze {

/// The names, functions and operators of formulas, to stand beside a formula's field.
class FormulaReferenceView : public QTextEdit {
    Q_OBJECT

public:
    explicit FormulaReferenceView(FormulaUse use);

    void setUse(FormulaUse use);

private:
    void refresh();

    FormulaUse m_use;
};

} // namespace raymaze
