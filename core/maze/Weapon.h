#pragma once

#include "core/base/Enums.h"

#include <cstdint>

namespace raymaze {

/// Every player starts with the blaster, and may find the others.
enum class Weapon : std::uint8_t { Blaster, Spread, Lance };
inline constexpr EnumNames<Weapon, 3> weaponNames{{"blaster", "spread", "lance"}};
inline constexpr auto allWeapons = weaponNames.values();

} // namespace raymaze
