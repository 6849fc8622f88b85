#include "app/profile/FinishedItems.h"

#include "app/profile/Profile.h"
#include "core/course/Course.h"

namespace raymaze {

QString recordNameOfItem(const PackItem& item, const QString& key, Difficulty difficulty,
                         bool isAssisted)
{
    if (const Maze* maze = item.maze())
        return recordName({maze->mode, CustomMaze{.key = key}, difficulty}, isAssisted).value();
    return recordNameOfPackBoard(key, isAssisted);
}

FinishedItems::FinishedItems(const Profile& profile)
{
    for (const auto& [key, item] : profile.packProgress.value().finished)
        m_keys.insert(key);
    for (const auto& [name, record] : profile.records.all()) {
        if (name.contains(u"/maze/") || name.contains(u"/board/"))
            m_keys.insert(contentKeyOfRecord(name));
    }
    m_keys.remove(QString());
}

int FinishedItems::countAmong(const QStringList& keys) const
{
    return int(std::ranges::count_if(keys, [this](const QString& key) { return contains(key); }));
}

} // namespace raymaze
