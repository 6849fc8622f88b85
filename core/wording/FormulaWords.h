#pragma once

#include "core/formula/Evaluation.h"

#include <QCoreApplication>

namespace raymaze {

/// Puts a formula into words, for a reader who does not know the language.
class FormulaWords {
    Q_DECLARE_TR_FUNCTIONS(FormulaWords)

public:
    /// Describes a formula in a whole sentence that suits its use. It must have no mistake.
    static QString sentence(const Formula& formula);
    /// Lists the conventions of arithmetic that a reader needs for these formulas, and no others.
    static QStringList conventions(const std::vector<Formula>& formulas);
    static QString meaning(FormulaName name);
    /// Words a part as a noun: "the sum of this row".
    static QString value(const Expression& part);

private:
    /// Words a part as a clause that is true or false: "this tile's digit is 3".
    static QString condition(const Expression& part);
    static QString operand(const Expression& part);
    static QString calculation(const Expression& part, FormulaOperator operation);
    static QString comparison(FormulaOperator operation);
    static QString call(const Expression& part, FormulaFunction function);
};

/// Shows a formula with the board's numbers filled in, step by step to its value, as in "sum([3, 8,
/// 0, 4]) mod 10 → 15 mod 10 → 5". The evaluation must be of that formula.
QString workingOf(const Formula& formula, Evaluation& evaluation);

} // namespace raymaze
