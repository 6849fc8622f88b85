#pragma once

#include "core/base/Result.h"
#include "core/formula/Expression.h"

#include <memory>

namespace raymaze {

inline constexpr int longestFormula = 500;
inline constexpr int deepestBrackets = 32;

/// A formula as its author typed it, parsed once. It may have a mistake. Copies are cheap.
class Formula {
public:
    Formula(QString text, FormulaUse use);

    const QString& text() const { return m_text; }
    FormulaUse use() const { return m_use; }
    /// Returns null if the formula is valid.
    const FormulaMistake* mistake() const { return *m_parsed ? nullptr : &m_parsed->error(); }
    /// Requires a formula without a mistake.
    const Expression& expression() const { return **m_parsed; }

    bool operator==(const Formula& other) const
    {
        return m_text == other.m_text && m_use == other.m_use;
    }

private:
    QString m_text;
    FormulaUse m_use;
    std::shared_ptr<const Result<Expression, FormulaMistake>> m_parsed;
};

} // namespace raymaze
