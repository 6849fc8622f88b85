#include "app/settings/SettingsFile.h"

#include "app/storage/Storage.h"
#include "app/storage/StoredFileLock.h"
#include "core/formats/IniFile.h"
#include "core/wording/FileErrorWords.h"

#include <QDir>

#include <span>

namespace raymaze {

SettingsFile::SettingsFile(Storage& storage) : m_storage(storage)
{
    repair();
}

SettingsFile::~SettingsFile()
{
    store({});
}

QString SettingsFile::path() const
{
    return m_storage.settingsPath();
}

bool SettingsFile::repair()
{
    if (!QFileInfo::exists(path()))
        return true;
    const Loaded<QByteArray> file = readFile(path());
    if (!file)
        return m_storage.dealWithUnreadable(path(), file.error());
    const CleanedIni cleaned = CleanedIni::of(*file);
    if (cleaned.badLines.empty())
        return cleaned.bytes == *file || m_storage.write(path(), cleaned.bytes);

    constexpr std::size_t mostListed = 5;
    QStringList damage;
    for (const int line :
         std::span(cleaned.badLines).first(std::min(cleaned.badLines.size(), mostListed)))
        damage << tr("%1: line %2: this is neither [section] nor name=value")
                      .arg(QDir::toNativeSeparators(path()), QString::number(line));
    return m_storage.keepGoodPart(path(), *file, cleaned.bytes, damage.join(u'\n'));
}

void SettingsFile::store(const QVariantMap& changes)
{
    m_unwritten.insert(changes);
    if (m_unwritten.isEmpty())
        return;
    const StoredFileLock lock(path());
    if (!lock.confirmHeld(m_storage) || !repair())
        return;
    if (const auto error = changeIniFile(path(), m_unwritten))
        m_storage.reportUnsaved(path(), *error);
    else
        m_unwritten.clear();
}

void SettingsFile::reportNotUnderstood(const QStringList& lines)
{
    QStringList details{QDir::toNativeSeparators(path())};
    for (const QString& line : lines)
        details << FileErrorWords::excerpt(line);
    m_storage.report(
        tr("These values in the settings file make no sense, so their defaults are used."),
        details.join(u'\n'));
}

} // namespace raymaze
