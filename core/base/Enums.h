#pragma once

#include <QStringList>

#include <array>
#include <cstddef>
#include <optional>

namespace raymaze {

template <typename Enum, std::size_t Count>
constexpr std::array<Enum, Count> firstEnumValues()
{
    std::array<Enum, Count> values{};
    for (std::size_t index = 0; index < Count; ++index)
        values[index] = Enum(index);
    return values;
}

/// Lists every value of an enum in order, so that no list has to be kept by hand. `describe` is a
/// switch over the enum that returns zero or null for a number past its last value.
template <typename Enum, auto describe>
constexpr auto enumValues()
{
    constexpr std::size_t count = [] {
        std::size_t found = 0;
        while (describe(Enum(found)))
            ++found;
        return found;
    }();
    return firstEnumValues<Enum, count>();
}

/// Checks that a table has one row for each value of an enum before its `Count`, in order.
template <typename Row, std::size_t Size, typename Enum>
constexpr bool hasRowsInOrder(const std::array<Row, Size>& table, Enum Row::* key)
{
    for (std::size_t index = 0; index < Size; ++index) {
        if (table[index].*key != Enum(index))
            return false;
    }
    return Size == std::size_t(Enum::Count);
}

/// The untranslated names of an enum's values, in order, as files and command lines spell them.
template <typename Enum, std::size_t Count>
struct EnumNames {
    std::array<const char*, Count> spellings;

    QString of(Enum value) const { return QString::fromLatin1(spellings[std::size_t(value)]); }

    /// Looks a name up, ignoring letter case and surrounding spaces.
    std::optional<Enum> find(QStringView text) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (text.trimmed().compare(QLatin1String(spellings[i]), Qt::CaseInsensitive) == 0)
                return Enum(i);
        }
        return std::nullopt;
    }

    QStringList all() const { return {spellings.begin(), spellings.end()}; }

    constexpr std::array<Enum, Count> values() const { return firstEnumValues<Enum, Count>(); }
};

/// Collects an enum's names from a switch, which must return null past the last value.
template <typename Enum, auto spellingOf>
constexpr auto enumNames()
{
    constexpr auto values = enumValues<Enum, spellingOf>();
    EnumNames<Enum, values.size()> names{};
    for (const Enum value : values)
        names.spellings[std::size_t(value)] = spellingOf(value);
    return names;
}

} // namespace raymaze
