#include "app/profile/OpenLevels.h"

#include "app/profile/Profile.h"
#include "core/course/Course.h"

namespace raymaze {

int levelReached(const Profile& profile, Mode mode)
{
    int level = profile.progress.value().levelReached(mode);
    while (level < Level::last && hasFinished(profile.records.all(), mode, {level}))
        ++level;
    return level;
}

bool isLevelOpen(const Profile& profile, Mode mode, int level)
{
    return level <= profile.progress.value().levelReached(mode) ||
           hasFinished(profile.records.all(), mode, {level - 1}) ||
           hasFinished(profile.records.all(), mode, {level});
}

void keepLevelsOpen(Profile& profile)
{
    PlayerProgress opened;
    for (const auto& [name, record] : profile.records.all()) {
        const std::optional<Course> course = courseOfRecord(name);
        if (const auto* level = course ? std::get_if<Level>(&course->source) : nullptr) {
            const int next = std::min(level->number, Level::last - 1) + 1;
            opened.merge({.levelsReached = {{course->mode, next}}});
        }
    }
    profile.progress.add(opened);
}

} // namespace raymaze
