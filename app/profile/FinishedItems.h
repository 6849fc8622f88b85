#pragma once

#include "core/pack/Pack.h"
#include "core/robots/RobotsTuning.h"

namespace raymaze {

struct Profile;

QString recordNameOfItem(const PackItem& item, const QString& key, Difficulty difficulty,
                         bool isAssisted);

/// Also if the file of progress is lost, for as long as a record is left.
bool hasFinishedItem(const Profile& profile, const PackItem& item, const QString& contentKey);
int finishedItemCount(const Profile& profile, const Pack& pack);

} // namespace raymaze
