#pragma once

#include "core/maze/Mode.h"

namespace raymaze {

struct Profile;

// A level is opened by a record of the one before. Clearing records must not lock it again.

/// The first level that the player has yet to finish.
int levelReached(const Profile& profile, Mode mode);
bool isLevelOpen(const Profile& profile, Mode mode, int level);
/// Call before clearing records.
void keepLevelsOpen(Profile& profile);

} // namespace raymaze
