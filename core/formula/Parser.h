#pragma once

#include "core/base/Result.h"
#include "core/formula/Expression.h"

namespace raymaze {

inline constexpr int longestFormula = 500;
inline constexpr int deepestBrackets = 32;

/// Parses and checks a formula, so that nothing can go wrong when it is worked out.
Result<Expression, FormulaMistake> parseFormula(const QString& text, FormulaUse use);

} // namespace raymaze
