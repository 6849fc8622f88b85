#pragma once

#include <QSettings>

#include <optional>

namespace raymaze {

/// Reads settings.ini as people type it. What is missing or makes no sense gives nothing.
class SettingsReader {
public:
    explicit SettingsReader(const QString& path);

    bool has(const QString& key) const { return value(key).isValid(); }

    QString text(const QString& key) const { return value(key).toString().trimmed(); }
    QStringList list(const QString& key) const;
    std::optional<bool> flag(const QString& key) const;
    /// Rounded, and clamped to the range.
    std::optional<int> number(const QString& key, int lowest, int highest) const;

private:
    QVariant value(const QString& key) const;

    QSettings m_file;

    QStringList m_keys;
};

} // namespace raymaze
