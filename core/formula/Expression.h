#pragma once

#include "core/formula/Vocabulary.h"

#include <algorithm>
#include <variant>
#include <vector>

namespace raymaze {

using FormulaNumber = std::int64_t;

/// No number in a formula, and no result, lies further from 0.
inline constexpr FormulaNumber largestFormulaNumber = 1'000'000'000'000'000;

/// A range of characters in a formula's text.
struct TextRange {
    int start = 0;
    int end = 0;

    int length() const { return end - start; }
};

/// A counter that a formula reads, by its position among the ruleset's counters.
enum class CounterIndex {};

/// A parsed formula, or a part of one.
struct Expression {
    static constexpr int mostMemos = 16;

    std::variant<FormulaNumber, FormulaName, FormulaFunction, FormulaOperator, CounterIndex> term;
    std::vector<Expression> operands;
    /// Its place in the text, without any brackets around the whole of it.
    TextRange range;
    bool isList = false;
    Dependence dependence = Dependence::Nothing;
    /// The memo in which an Evaluation caches this part's values, if caching saves work.
    std::optional<int> memo;
    /// The name of the counter, if it is one.
    QString counter;

    /// Checks whether a name, counter, function or operator occurs anywhere in the expression.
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
    /// The notes say which of the fields `found` and `suggestion` a kind fills in.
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
        NotAWholeNumber,  ///< found
        UnknownName,      ///< found; suggestion, if any is near
        NameOfTypes,      ///< found
        NameOfMoves,      ///< found
        NameOfSteps,      ///< found
        MisplacedCounter, ///< found
        NotAFunction,     ///< found

        ArgumentCount,  ///< found: the function
        TwoLists,       ///< found: the operator
        ListAsArgument, ///< found: the function
        ListAsResult,
    };

    Kind kind;
    TextRange range;
    QString found;
    QString suggestion;

    /// Returns the column, counted from 1.
    int column() const { return range.start + 1; }
};

} // namespace raymaze
