#pragma once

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

} // namespace raymaze
