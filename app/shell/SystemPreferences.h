#pragma once

namespace raymaze {

class Settings;

/// Keeps the settings told of the desktop's text size, its light or dark look, and its wish for
/// less motion.
void followSystemPreferences(Settings& settings);

} // namespace raymaze
