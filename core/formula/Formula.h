#pragma once

#include "core/base/Result.h"
#include "core/formula/Expression.h"

#include <memory>

namespace raymaze {

inline constexpr int longestFormula = 500;
inline constexpr int deepestBrackets = 32;

/// What the rest of a ruleset means for one of its formulas.
struct FormulaContext {
    /// The names of the ruleset's counters, in their order.
    QStringList counters;
    /// The formula belongs to a type that reaches past the neighbours.
    bool jumps = false;

    bool operator==(const FormulaContext&) const = default;
};

/// Checks that a text is made of letters, and means nothing in the language.
bool isFreeCounterName(const QString& name);

/// A formula as its author typed it, parsed once. It may have a mistake. Copies are cheap.
class Formula {
public:
    Formula(QString text, FormulaUse use, FormulaContext context = {});

    const QString& text() const { return m_text; }
    FormulaUse use() const { return m_use; }
    const FormulaContext& context() const { return m_context; }
    /// Lists the names, counters and functions that may be typed in it.
    QStringList allowedWords() const;
    /// Returns the text with another name for a counter. It works despite a mistake.
    QString textWithRenamed(const QString& counter, const QString& newName) const;
    /// Returns null if the formula is valid.
    const FormulaMistake* mistake() const { return *m_parsed ? nullptr : &m_parsed->error(); }
    /// Requires a formula without a mistake.
    const Expression& expression() const { return **m_parsed; }
    /// Requires a formula without a mistake.
    bool readsCounters() const { return m_readsCounters; }

    bool operator==(const Formula& other) const
    {
        return m_text == other.m_text && m_use == other.m_use && m_context == other.m_context;
    }

private:
    QString m_text;
    FormulaUse m_use;
    FormulaContext m_context;
    bool m_readsCounters = false;
    std::shared_ptr<const Result<Expression, FormulaMistake>> m_parsed;
};

} // namespace raymaze
