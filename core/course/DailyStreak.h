#pragma once

#include "core/base/Daily.h"
#include "core/base/Records.h"
#include "core/course/Game.h"

namespace raymaze {

/// On any difficulty, assisted or not.
bool hasFinishedDaily(const Records& records, Game game, Daily day);

/// The days in a row on which some daily game is finished. They end today or, while today is still
/// open, yesterday.
int dailyStreak(const Records& records, Daily today);

} // namespace raymaze
