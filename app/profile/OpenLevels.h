#pragma once

#include "app/profile/Profile.h"
#include "core/course/Course.h"

// A level is opened by a record of the one before. Clearing records must not lock it again.

namespace raymaze {

inline Setting keptLevelSetting(Mode mode)
{
    return mode == Mode::Explore ? Setting::ExploreLevelReached : Setting::RobotsLevelReached;
}

/// The first that the player has yet to finish.
inline int levelReached(const Profile& profile, Mode mode)
{
    int level = profile.settings.value(keptLevelSetting(mode));
    while (level < Level::last && hasFinished(profile.records.all(), mode, {level}))
        ++level;
    return level;
}

inline bool isLevelOpen(const Profile& profile, Mode mode, int level)
{
    return level <= profile.settings.value(keptLevelSetting(mode)) ||
           hasFinished(profile.records.all(), mode, {level - 1}) ||
           hasFinished(profile.records.all(), mode, {level});
}

inline void keepLevelsOpen(Profile& profile)
{
    for (const auto& [name, record] : profile.records.all()) {
        const auto course = courseOfRecord(name);
        const auto* level = course ? std::get_if<Level>(&course->source) : nullptr;
        if (level && level->number >= profile.settings.value(keptLevelSetting(course->mode)))
            profile.settings.set(keptLevelSetting(course->mode),
                                 std::min(level->number, Level::last - 1) + 1);
    }
    profile.settings.save();
}

} // namespace raymaze
