#pragma once

#include "core/formula/Expression.h"

namespace raymaze {

/// One number, word or sign of a formula.
struct Token {
    enum class Kind { Number, Word, Operator, Open, Close, Comma, Unknown, End };

    Kind kind = Kind::End;
    TextRange range;
    /// Of an Operator. A leading minus is a Minus too.
    FormulaOperator operation{};
};

/// The first token that starts at or after an offset.
Token tokenAt(QStringView text, int offset);

} // namespace raymaze
