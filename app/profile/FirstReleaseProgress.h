#pragma once

#include "core/course/PlayerProgress.h"

namespace raymaze {

/// The progress that the first release kept in the settings file. The lines are left there, where
/// that release would still look for them.
PlayerProgress progressAmongSettings(const QString& path);

} // namespace raymaze
