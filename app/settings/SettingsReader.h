#pragma once

#include <QSettings>

namespace raymaze {

/// Reads settings.ini as people type it. What is missing or makes no sense gives the fallback.
class SettingsReader {
public:
    explicit SettingsReader(const QString& path);

    /// Whether a line is neither a section nor a value. QSettings tells only the first reader of a
    /// file.
    bool isDamaged() const { return m_file.status() == QSettings::FormatError; }

    QString text(const QString& key) const { return value(key).toString().trimmed(); }
    QStringList list(const QString& key) const { return value(key).toStringList(); }
    bool flag(const QString& key, bool fallback) const;
    /// Rounded, and clamped to the range.
    int number(const QString& key, int lowest, int highest, int fallback) const;

private:
    QVariant value(const QString& key) const;

    QSettings m_file;
    /// Asking for these is also what makes QSettings parse every section.
    QStringList m_keys;
};

} // namespace raymaze
