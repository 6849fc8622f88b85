#pragma once

#include "core/base/EnumNames.h"

namespace raymaze {

/// The look of a maze: its walls, floor, ceiling or sky, light and fog.
enum class Theme { Keep, Temple, Cellar, Glacier, Station, Foundry, Garden };

inline constexpr std::array allThemes{Theme::Keep,    Theme::Temple,  Theme::Cellar, Theme::Glacier,
                                      Theme::Station, Theme::Foundry, Theme::Garden};
inline constexpr EnumNames<Theme, allThemes.size()> themeNames{
    {"keep", "temple", "cellar", "glacier", "station", "foundry", "garden"}};

} // namespace raymaze
