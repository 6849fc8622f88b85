#pragma once

#include "app/devices/sound/Sound.h"

#include <vector>

namespace raymaze {

inline constexpr int samplesPerSecond = 48'000;

/// Returns a sound's mono samples, which lie between -1 and 1.
std::vector<float> synthesise(Sound sound);

} // namespace raymaze
