#include "app/profile/RunStore.h"

#include "app/storage/Storage.h"
#include "core/formats/RunFile.h"

#include <QDir>
#include <QRegularExpression>

namespace raymaze {

QString RunStore::pathOf(const QString& name, Record record) const
{
    static const QRegularExpression unsafe("[^a-z0-9]");
    return QString("%1/%2_%3_%4.rayrun")
        .arg(m_storage.runsFolder(), QString(name).replace(unsafe, "-"),
             QString::number(record.ticks), QString::number(record.score));
}

bool RunStore::has(const QString& name, Record record) const
{
    return m_unsaved.contains(pathOf(name, record)) || QFileInfo::exists(pathOf(name, record));
}

std::optional<Run> RunStore::find(const QString& name, Record record) const
{
    const QString path = pathOf(name, record);
    if (const auto unsaved = m_unsaved.find(path); unsaved != m_unsaved.end())
        return unsaved->second;
    std::optional<Run> run;
    m_storage.load(path, parseRun, [&](const Run& stored) { run = stored; });
    return run;
}

bool RunStore::write(const QString& path, const Run& run)
{
    const Loaded<QByteArray> file = runFileWithinLimit(run);
    QDir().mkpath(m_storage.runsFolder());
    return file && m_storage.write(path, *file);
}

void RunStore::add(const QString& name, Record record, const Run& run)
{
    if (!write(pathOf(name, record), run))
        m_unsaved.insert_or_assign(pathOf(name, record), run);
}

void RunStore::storeUnsaved()
{
    std::erase_if(m_unsaved,
                  [this](const auto& entry) { return write(entry.first, entry.second); });
}

void RunStore::remove(const QString& name, Record record)
{
    m_unsaved.erase(pathOf(name, record));
    QFile::remove(pathOf(name, record));
}

} // namespace raymaze
