#pragma once

#include <QCoreApplication>
#include <QVariantMap>

namespace raymaze {

class Storage;

/// Keeps settings.ini whole, whatever is typed into it and however full the disk is.
class SettingsFile {
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)

public:
    /// Takes the bad lines out of the file, and reports them.
    explicit SettingsFile(Storage& storage);
    /// Tries once more to store what could not be stored before.
    ~SettingsFile();
    Q_DISABLE_COPY_MOVE(SettingsFile)

    QString path() const;
    /// Only these values, so that another running copy's changes survive.
    void store(const QVariantMap& changes);
    /// Each is a line of the file, whose setting takes its default.
    void reportNotUnderstood(const QStringList& lines);

private:
    /// Returns whether the file may be written.
    bool repair();

    Storage& m_storage;
    QVariantMap m_unwritten;
};

} // namespace raymaze
