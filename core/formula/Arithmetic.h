#pragma once

#include "core/formula/Expression.h"

#include <cmath>
#include <limits>
#include <span>

namespace raymaze::arithmetic {

/// Stands for "no value". Whatever uses it gives it again.
inline constexpr FormulaNumber noValue = std::numeric_limits<FormulaNumber>::min();

constexpr FormulaNumber inRange(FormulaNumber exact)
{
    return exact >= -largestFormulaNumber && exact <= largestFormulaNumber ? exact : noValue;
}

inline FormulaNumber times(FormulaNumber a, FormulaNumber b)
{
    const bool surelyFits = std::abs(double(a) * double(b)) < 2.0 * double(largestFormulaNumber);
    return surelyFits ? inRange(a * b) : noValue;
}

/// It has the divisor's sign.
constexpr FormulaNumber modulo(FormulaNumber a, FormulaNumber divisor)
{
    const FormulaNumber rest = a % divisor;
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

inline FormulaNumber power(FormulaNumber base, FormulaNumber exponent)
{
    if (exponent < 0)
        return noValue;
    // Any other base is out of range within fifty steps.
    if (std::abs(base) <= 1 && exponent > 2)
        exponent = 2 - exponent % 2;
    FormulaNumber result = 1;
    for (; exponent > 0 && result != noValue; --exponent)
        result = times(result, base);
    return result;
}

/// An operator that stands before its operand takes that as `b`.
Q_ALWAYS_INLINE FormulaNumber applied(FormulaOperator operation, FormulaNumber a, FormulaNumber b)
{
    if (a == noValue || b == noValue)
        return noValue;
    using enum FormulaOperator;
    switch (operation) {
    case Or: return a != 0 || b != 0;
    case And: return a != 0 && b != 0;
    case Not: return b == 0;
    case Equal: return a == b;
    case Unequal: return a != b;
    case Less: return a < b;
    case AtMost: return a <= b;
    case Greater: return a > b;
    case AtLeast: return a >= b;
    case Plus: return inRange(a + b);
    case Minus: return inRange(a - b);
    case Times: return times(a, b);
    case Divide: return b == 0 ? noValue : (a - modulo(a, b)) / b;
    case Mod: return b == 0 ? noValue : modulo(a, b);
    case Negate: return -b;
    case Power: return power(a, b);
    }
    return noValue;
}

/// Works out sum, product, min, max or count, over numbers that come a few at a time.
class Aggregate {
public:
    explicit Aggregate(FormulaFunction function) : m_function(function) {}

    void add(std::span<const FormulaNumber> numbers)
    {
        for (const FormulaNumber number : numbers) {
            if (number == noValue) {
                m_lacksValue = true;
                return;
            }
            m_sum += number;
            m_least = std::min(m_least, number);
            m_most = std::max(m_most, number);
            m_notZero += number != 0 ? 1 : 0;
            // Only the whole product must be in range, so a zero mends one that was not.
            if (m_function == FormulaFunction::Product)
                m_product = number == 0 ? 0 : applied(FormulaOperator::Times, m_product, number);
        }
    }

    FormulaNumber result() const
    {
        if (m_lacksValue)
            return noValue;
        switch (m_function) {
        case FormulaFunction::Product: return m_product;
        case FormulaFunction::Min: return m_least;
        case FormulaFunction::Max: return m_most;
        case FormulaFunction::Count: return m_notZero;
        default: return inRange(m_sum);
        }
    }

private:
    FormulaFunction m_function;
    bool m_lacksValue = false;
    /// A formula is too short to make it overflow.
    FormulaNumber m_sum = 0;
    FormulaNumber m_product = 1;
    FormulaNumber m_least = largestFormulaNumber;
    FormulaNumber m_most = -largestFormulaNumber;
    FormulaNumber m_notZero = 0;
};

} // namespace raymaze::arithmetic
