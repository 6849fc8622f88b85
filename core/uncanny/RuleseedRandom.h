#pragma once

#include "core/base/Random.h"

#include <array>

namespace raymaze {

/// Knuth's subtractive generator, with the constants that the Keep Talking community uses.
class RuleseedRandom {
public:
    explicit constexpr RuleseedRandom(std::int32_t ruleseed)
    {
        std::int32_t last = m_table[length] = 161'803'398 - ruleseed;
        std::int32_t step = 1;
        for (int i = 1; i < length; ++i) {
            m_table[21 * i % length] = step;
            last = std::exchange(step, minus(last, step));
        }
        for (int round = 0; round < 4; ++round) {
            for (int k = 1; k <= length; ++k)
                m_table[k] = minus(m_table[k], m_table[1 + (k + 30) % length]);
        }
    }

    constexpr std::int32_t next()
    {
        m_first = m_first % length + 1;
        m_second = m_second % length + 1;
        return m_table[m_first] = minus(m_table[m_first], m_table[m_second]);
    }

    /// The final % matters only for a draw of exactly the modulus, which huge ruleseeds can give.
    constexpr int below(int count) { return int(next() * (1.0 / modulus) * count) % count; }

private:
    static constexpr int length = 55;
    static constexpr std::int32_t modulus = 2'147'483'647;

    static constexpr std::int32_t minus(std::int32_t a, std::int32_t b)
    {
        const auto wrapped = std::int32_t(std::uint32_t(a) - std::uint32_t(b));
        return wrapped < 0 ? wrapped + modulus : wrapped;
    }

    std::array<std::int32_t, length + 1> m_table{};
    int m_first = 0;
    int m_second = 31;
};

} // namespace raymaze
