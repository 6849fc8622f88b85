#include "core/uncanny/Calculator.h"

#include <QString>

#include <limits>

namespace raymaze {
namespace {

/// A recursive descent parser. After an error it runs on to the end with dummy values.
class Calculation {
public:
    explicit Calculation(QStringView text) : m_rest(text) {}

    std::optional<std::uint64_t> result()
    {
        const Number value = sum();
        return m_isValid && m_rest.trimmed().isEmpty() ? std::optional(value) : std::nullopt;
    }

private:
    using Number = std::uint64_t;
    static constexpr Number largest = std::numeric_limits<Number>::max();

    bool require(bool condition) { return m_isValid = m_isValid && condition; }

    bool take(QStringView symbol)
    {
        m_rest = m_rest.trimmed();
        if (!m_rest.startsWith(symbol, Qt::CaseInsensitive))
            return false;
        m_rest = m_rest.mid(symbol.size());
        return true;
    }

    Number times(Number a, Number b)
    {
        require(a == 0 || b <= largest / a);
        return a * b;
    }

    Number sum()
    {
        Number value = product();
        while (true) {
            const bool adds = take(u"+");
            if (!adds && !take(u"-"))
                return value;
            const Number other = product();
            require(adds ? other <= largest - value : other <= value);
            value = adds ? value + other : value - other;
        }
    }

    Number product()
    {
        Number value = power();
        while (true) {
            if (take(u"*") || take(u"x") || take(u"×")) {
                value = times(value, power());
                continue;
            }
            const bool divides = take(u"/");
            if (!divides && !take(u"mod") && !take(u"%"))
                return value;
            if (const Number divisor = power(); require(divisor != 0))
                value = divides ? value / divisor : value % divisor;
        }
    }

    Number power()
    {
        const Number base = operand();
        if (!take(u"^"))
            return base;
        Number value = 1;
        for (Number left = std::min<Number>(power(), 64); left > 0; --left)
            value = times(value, base);
        return value;
    }

    Number operand()
    {
        if (take(u"(")) {
            const Number value = sum();
            require(take(u")"));
            return value;
        }
        const qsizetype digits =
            std::ranges::find_if_not(m_rest, [](QChar c) { return c.isDigit(); }) - m_rest.begin();
        bool isNumber = false;
        const Number value = m_rest.left(digits).toULongLong(&isNumber);
        m_rest = m_rest.mid(digits);
        require(isNumber);
        return value;
    }

    QStringView m_rest;
    bool m_isValid = true;
};

} // namespace

std::optional<std::uint64_t> calculate(QStringView expression)
{
    // This also bounds how deep the brackets can nest.
    constexpr int longest = 500;
    return expression.size() <= longest ? Calculation(expression).result() : std::nullopt;
}

} // namespace raymaze
