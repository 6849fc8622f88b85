#include "app/settings/SettingsReader.h"

#include <algorithm>
#include <cmath>

namespace raymaze {

SettingsReader::SettingsReader(const QString& path)
    : m_file(path, QSettings::IniFormat), m_keys(m_file.allKeys())
{}

// In any letter case, but first as the game writes it.
QVariant SettingsReader::value(const QString& key) const
{
    if (m_file.contains(key))
        return m_file.value(key);
    for (const QString& typed : m_keys) {
        if (typed.compare(key, Qt::CaseInsensitive) == 0)
            return m_file.value(typed);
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
