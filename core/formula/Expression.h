#pragma once

#include "core/formula/Vocabulary.h"

#include <algorithm>
#include <variant>
#include <vector>

namespace raymaze {

using FormulaNumber = std::int64_t;

/// No number in a formula, and no result, lies further from 0.
inline constexpr FormulaNumber largestFormulaNumber = 1'000'000'000'000'000;

/// A stretch of a formula's text.
struct TextRange {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
};

/// A parsed formula, or a part of one.
struct Expression {
    static constexpr int mostMemos = 16;

    std::variant<FormulaNumber, FormulaName, FormulaFunction, FormulaOperator> term;
    std::vector<Expression> operands;
    /// Without any brackets around the whole of it.
    TextRange range;
    bool isList = false;
    Dependence dependence = Dependence::Nothing;
    /// Which of its memos an Evaluation keeps this part's values in, if that saves work.
    std::optional<int> memo;

    /// Whether it, or any part of it, is that name, function or operator.
    template <typename Term>
    bool uses(Term wanted) const
    {
        const auto* own = std::get_if<Term>(&term);
        return (own && *own == wanted) ||
               std::ranges::any_of(
                   operands, [wanted](const Expression& operand) { return operand.uses(wanted); });
    }
};

/// Why a formula cannot be used, and where.
struct FormulaMistake {
    enum class Kind {
        Empty,
        TooLong,
        TooDeep,
        UnknownCharacter, ///< found
        ValueExpected,    ///< found
        EndsTooSoon,
        OperatorExpected, ///< found
        UnclosedBracket,
        UnopenedBracket,
        ChainedComparison,
        NumberTooLarge,
        NotAWholeNumber, ///< found
        UnknownName,     ///< found; suggestion, if any is near
        NameOfTypes,     ///< found
        NameOfOpens,     ///< found
        NotAFunction,    ///< found

        ArgumentCount,  ///< found: the function
        TwoLists,       ///< found: the operator
        ListAsArgument, ///< found: the function
        ListAsResult,
    };

    Kind kind;
    TextRange range;
    QString found;
    QString suggestion;

    /// Counted from 1.
    int column() const { return range.start + 1; }
};

} // namespace raymaze
