#pragma once

#include "core/course/PlayerProgress.h"

#include <QVariantMap>

namespace raymaze {

/// The progress that the first release kept in the settings file. The lines are left there, where
/// that release would still look for them.
PlayerProgress progressAmongSettings(const QVariantMap& settings);

} // namespace raymaze
