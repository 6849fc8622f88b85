#pragma once

#include "core/base/Enums.h"

namespace raymaze {

/// The look of a maze: its walls, floor, ceiling or sky, light and fog.
enum class Theme { Keep, Temple, Cellar, Glacier, Station, Foundry, Garden };

inline constexpr EnumNames<Theme, 7> themeNames{
    {"keep", "temple", "cellar", "glacier", "station", "foundry", "garden"}};
inline constexpr auto allThemes = themeNames.values();

} // namespace raymaze
