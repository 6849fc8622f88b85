#include "core/formula/Formula.h"

#include "core/formula/Parser.h"

namespace raymaze {

namespace {

/// A part that depends on less than what surrounds it has the same value again and again, as
/// sum(row) has for a whole row. Each such part gets a memo, while they last.
void assignMemos(Expression& part, Dependence around, int& memosUsed)
{
    const bool isWorthKeeping = !part.isList && !part.operands.empty() && part.dependence != around;
    if (isWorthKeeping && memosUsed < Expression::mostMemos)
        part.memo = memosUsed++;
    for (Expression& operand : part.operands)
        assignMemos(operand, part.memo ? part.dependence : around, memosUsed);
}

} // namespace

Formula::Formula(QString text, FormulaUse use) : m_text(std::move(text)), m_use(use)
{
    auto parsed = std::make_shared<Result<Expression, FormulaMistake>>(parseFormula(m_text, use));
    if (*parsed) {
        int memosUsed = 0;
        assignMemos(**parsed, Dependence::Several, memosUsed);
    }
    m_parsed = std::move(parsed);
}

} // namespace raymaze
