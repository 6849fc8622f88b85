#include "app/profile/settings/SettingsReader.h"

#include <algorithm>
#include <cmath>

namespace raymaze {

// A key is found in any letter case, but the game's own spelling is preferred.
QVariant SettingsReader::value(const QString& key) const
{
    if (m_values.contains(key))
        return m_values[key];
    for (const auto& [typed, stored] : m_values.asKeyValueRange()) {
        if (typed.compare(key, Qt::CaseInsensitive) == 0)
            return stored;
    }
    return {};
}

QStringList SettingsReader::list(const QString& key) const
{
    const QStringList items = value(key).toStringList();
    // With quotes around the whole of it, a list is one text to QSettings.
    return items.size() == 1 ? items.front().split(", ") : items;
}

std::optional<bool> SettingsReader::flag(const QString& key) const
{
    const QString word = text(key).toLower();
    if (QStringList{"true", "1", "yes", "on"}.contains(word))
        return true;
    if (QStringList{"false", "0", "no", "off"}.contains(word))
        return false;
    return std::nullopt;
}

std::optional<int> SettingsReader::number(const QString& key, int lowest, int highest) const
{
    bool isNumber = false;
    const double typed = text(key).toDouble(&isNumber);
    if (!isNumber || std::isnan(typed))
        return std::nullopt;
    return int(std::lround(std::clamp<double>(typed, lowest, highest)));
}

} // namespace raymaze
