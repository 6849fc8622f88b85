#pragma once

#include "core/run/Run.h"

namespace raymaze {

/// Lets the bot play until the game ends or its time is up. It knows the way and the answer to each
/// lock, shoots the robots that it meets, and side-steps the bolts that it sees in time.
Run autoplay(const RunStart& start, Seed aimSeed, int maxTicks = Run::maxTicks);

} // namespace raymaze
