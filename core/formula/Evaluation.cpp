#include "core/formula/Evaluation.h"

#include <cmath>

namespace raymaze {
namespace {

constexpr FormulaNumber inRange(FormulaNumber exact)
{
    return exact >= -largestFormulaNumber && exact <= largestFormulaNumber ? exact : noValue;
}

FormulaNumber times(FormulaNumber a, FormulaNumber b)
{
    const bool surelyFits = std::abs(double(a) * double(b)) < 2.0 * double(largestFormulaNumber);
    return surelyFits ? inRange(a * b) : noValue;
}

/// Returns the remainder, with the divisor's sign.
constexpr FormulaNumber modulo(FormulaNumber a, FormulaNumber divisor)
{
    const FormulaNumber rest = a % divisor;
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

FormulaNumber power(FormulaNumber base, FormulaNumber exponent)
{
    if (exponent < 0)
        return noValue;
    // Only the bases -1, 0 and 1 need a shortcut. Any other overflows within fifty steps.
    if (std::abs(base) <= 1 && exponent > 2)
        exponent = 2 - exponent % 2;
    FormulaNumber result = 1;
    for (; exponent > 0 && result != noValue; --exponent)
        result = times(result, base);
    return result;
}

/// Applies an operator. A unary one takes its operand as `b`.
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

/// Computes sum, product, min, max or count, over numbers that are added a few at a time.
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
            // Only the whole product must be in range, so a zero cancels an earlier overflow.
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
    /// No formula is long enough to make this overflow.
    FormulaNumber m_sum = 0;
    FormulaNumber m_product = 1;
    FormulaNumber m_least = largestFormulaNumber;
    FormulaNumber m_most = -largestFormulaNumber;
    FormulaNumber m_notZero = 0;
};

FormulaNumber absolute(FormulaNumber number)
{
    return number == noValue ? noValue : std::abs(number);
}

} // namespace

// Inlined, so that a number, a name or a cached value costs no call.
Q_ALWAYS_INLINE FormulaNumber Evaluation::number(const Expression& part)
{
    if (const auto* literal = std::get_if<FormulaNumber>(&part.term))
        return *literal;
    if (const auto* name = std::get_if<FormulaName>(&part.term))
        return part.dependence == Dependence::Nothing ? numberOfBoard(*name)
                                                      : input(part.dependence);
    if (std::holds_alternative<CounterIndex>(part.term))
        return input(part.dependence);
    if (!part.memo)
        return compute(part);
    const std::size_t key = std::size_t(input(part.dependence)) % memoSize;
    if (!m_known[*part.memo][key]) {
        m_memos[*part.memo][key] = compute(part);
        m_known[*part.memo][key] = true;
    }
    return m_memos[*part.memo][key];
}

FormulaNumber Evaluation::evaluate(const Expression& part)
{
    return number(part);
}

FormulaNumber Evaluation::compute(const Expression& part)
{
    ++m_operations;
    const auto* operation = std::get_if<FormulaOperator>(&part.term);
    if (!operation)
        return call(std::get<FormulaFunction>(part.term), part.operands);
    const FormulaNumber left = part.operands.size() == 2 ? number(part.operands.front()) : 0;
    return applied(*operation, left, number(part.operands.back()));
}

FormulaNumber Evaluation::numberOfBoard(FormulaName name) const
{
    switch (name) {
    case FormulaName::Start: return m_board.at(m_board.start);
    case FormulaName::StartX: return m_board.start.x;
    case FormulaName::StartY: return m_board.start.y;
    case FormulaName::Goal: return m_board.at(m_board.goal);
    case FormulaName::GoalX: return m_board.goal.x;
    case FormulaName::GoalY: return m_board.goal.y;
    default: return m_board.size;
    }
}

FormulaNumber Evaluation::call(FormulaFunction function, std::span<const Expression> arguments)
{
    switch (function) {
    case FormulaFunction::Abs: return absolute(number(arguments[0]));
    case FormulaFunction::Tile: {
        const FormulaNumber x = applied(FormulaOperator::Mod, number(arguments[0]), m_board.size);
        const FormulaNumber y = applied(FormulaOperator::Mod, number(arguments[1]), m_board.size);
        return x == noValue || y == noValue ? noValue : m_board.at({int(x), int(y)});
    }
    case FormulaFunction::If: {
        const FormulaNumber condition = number(arguments[0]);
        return condition == noValue ? noValue : number(arguments[condition != 0 ? 1 : 2]);
    }
    case FormulaFunction::Sum:
    case FormulaFunction::Product:
    case FormulaFunction::Min:
    case FormulaFunction::Max:
    case FormulaFunction::Count: break;
    }
    return aggregate(function, arguments);
}

FormulaNumber Evaluation::aggregate(FormulaFunction function, std::span<const Expression> arguments)
{
    Aggregate total(function);
    Entries entries;
    for (const Expression& argument : arguments) {
        if (argument.isList) {
            list(argument, entries);
        } else {
            entries.numbers.front() = number(argument);
            entries.count = 1;
        }
        total.add(entries.all());
        m_operations += entries.count;
    }
    return total.result();
}

// No operator joins two lists, so every list comes from one name, and is changed in place.
void Evaluation::list(const Expression& part, Entries& entries)
{
    if (const auto* name = std::get_if<FormulaName>(&part.term)) {
        list(*name, entries);
        return;
    }
    const Expression& first = part.operands.front();
    const Expression& last = part.operands.back();
    list(last.isList ? last : first, entries);
    m_operations += entries.count;
    const auto* operation = std::get_if<FormulaOperator>(&part.term);
    if (!operation) {
        std::ranges::transform(entries.all(), entries.numbers.begin(), absolute);
    } else if (last.isList) {
        const FormulaNumber left = first.isList ? 0 : number(first);
        for (FormulaNumber& entry : entries.all())
            entry = applied(*operation, left, entry);
    } else {
        const FormulaNumber right = number(last);
        for (FormulaNumber& entry : entries.all())
            entry = applied(*operation, entry, right);
    }
}

void Evaluation::list(FormulaName name, Entries& entries) const
{
    const int size = m_board.size;
    const int last = size - 1;
    entries.count = 0;
    const auto takeRun = [&](Square from, int count, int stride) {
        for (int step = 0; step < count; ++step)
            entries.numbers[entries.count + step] =
                m_board.digits[m_board.indexOf(from) + step * stride];
        entries.count += count;
    };
    const auto takeBorder = [&](Direction side) {
        const bool isRow = side == Direction::North || side == Direction::South;
        takeRun({side == Direction::East ? last : 0, side == Direction::South ? last : 0}, size,
                isRow ? 1 : size);
    };
    switch (name) {
    case FormulaName::Top: takeBorder(Direction::North); break;
    case FormulaName::Bottom: takeBorder(Direction::South); break;
    case FormulaName::Left: takeBorder(Direction::West); break;
    case FormulaName::Right: takeBorder(Direction::East); break;
    case FormulaName::Side: takeBorder(Direction(input(Dependence::Side))); break;
    case FormulaName::Row: takeRun({0, here().y}, size, 1); break;
    case FormulaName::Column: takeRun({here().x, 0}, size, size); break;
    case FormulaName::Corners:
        takeRun({0, 0}, 2, last);
        takeRun({0, last}, 2, last);
        break;
    case FormulaName::Center:
        for (int y = last / 2; y <= size / 2; ++y)
            takeRun({last / 2, y}, 2 - size % 2, 1);
        break;
    case FormulaName::Neighbours:
        for (const Direction side :
             {Direction::North, Direction::West, Direction::East, Direction::South}) {
            if (m_board.contains(here().next(side)))
                takeRun(here().next(side), 1, 1);
        }
        break;
    default: takeRun({0, 0}, m_board.tileCount(), 1); break;
    }
}

} // namespace raymaze
