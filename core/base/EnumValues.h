#pragma once

#include <array>
#include <cstddef>

namespace raymaze {

/// Every value of an enum, in order, so that no list of them has to be kept by hand.
/// `describe` is a switch over the enum, and gives zero or null for a number that is no value.
template <typename Enum, auto describe>
constexpr auto enumValues()
{
    constexpr std::size_t count = [] {
        std::size_t found = 0;
        while (describe(Enum(found)))
            ++found;
        return found;
    }();
    std::array<Enum, count> values{};
    for (std::size_t index = 0; index < count; ++index)
        values[index] = Enum(index);
    return values;
}

/// Whether a table has one row for each value of an enum before its `Count`, in the enum's order.
template <typename Row, std::size_t Size, typename Enum>
constexpr bool hasRowsInOrder(const std::array<Row, Size>& table, Enum Row::* key)
{
    for (std::size_t index = 0; index < Size; ++index) {
        if (table[index].*key != Enum(index))
            return false;
    }
    return Size == std::size_t(Enum::Count);
}

} // namespace raymaze
