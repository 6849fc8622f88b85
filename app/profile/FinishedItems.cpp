#include "app/profile/FinishedItems.h"

#include "app/profile/Profile.h"
#include "core/course/Course.h"
#include "core/pack/ContentKey.h"

namespace raymaze {

QString recordNameOfItem(const PackItem& item, const QString& key, Difficulty difficulty,
                         bool isAssisted)
{
    if (const Maze* maze = item.maze())
        return recordName({maze->mode, CustomMaze{.key = key}, difficulty}, isAssisted).value();
    return recordNameOfPackBoard(key, isAssisted);
}

bool hasFinishedItem(const Profile& profile, const PackItem& item, const QString& contentKey)
{
    const auto hasRecord = [&](Difficulty difficulty) {
        return profile.records.best(recordNameOfItem(item, contentKey, difficulty, false)) ||
               profile.records.best(recordNameOfItem(item, contentKey, difficulty, true));
    };
    return !contentKey.isEmpty() && (profile.packProgress.current().finished.contains(contentKey) ||
                                     std::ranges::any_of(allDifficulties, hasRecord));
}

int finishedItemCount(const Profile& profile, const Pack& pack)
{
    return int(std::ranges::count_if(pack.items, [&profile](const PackItem& item) {
        return hasFinishedItem(profile, item, contentKey(*item.content));
    }));
}

} // namespace raymaze
