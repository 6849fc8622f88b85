#pragma once

#include "core/base/EnumValues.h"

#include <QStringList>

#include <array>
#include <optional>

namespace raymaze {

/// The untranslated names of an enum's values, in order, as files and command lines spell them.
template <typename Enum, std::size_t Count>
struct EnumNames {
    std::array<const char*, Count> spellings;

    QString of(Enum value) const { return QString::fromLatin1(spellings[std::size_t(value)]); }

    /// Ignores letter case and surrounding spaces.
    std::optional<Enum> find(QStringView text) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (text.trimmed().compare(QLatin1String(spellings[i]), Qt::CaseInsensitive) == 0)
                return Enum(i);
        }
        return std::nullopt;
    }

    QStringList all() const { return {spellings.begin(), spellings.end()}; }
};

/// The names that a switch gives, on the terms of enumValues().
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
