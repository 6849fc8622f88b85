#pragma once

#include "core/formula/Expression.h"

namespace raymaze {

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
