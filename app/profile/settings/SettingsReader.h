#pragma once

#include <QVariantMap>

#include <optional>

namespace raymaze {

/// Reads settings.ini as people type it. What is missing or makes no sense gives nothing.
class SettingsReader {
public:
    explicit SettingsReader(QVariantMap values) : m_values(std::move(values)) {}

    bool has(const QString& key) const { return value(key).isValid(); }

    QString text(const QString& key) const { return value(key).toString().trimmed(); }
    QStringList list(const QString& key) const;
    std::optional<bool> flag(const QString& key) const;
    /// Returns the number rounded, and clamped to the range.
    std::optional<int> number(const QString& key, int lowest, int highest) const;

private:
    QVariant value(const QString& key) const;

    QVariantMap m_values;
};

} // namespace raymaze
