#pragma once

#include "core/world/Command.h"

// For a control that acts in steps, and goes on while it is held.
namespace raymaze {

/// Under three a second, the limit for flashes.
inline constexpr int ticksBetweenRepeats = ticksPerSecond * 2 / 5;

/// Letting go takes more than a slight return, so a stick that trembles at the border counts once.
constexpr bool isPushed(double push, bool wasPushed)
{
    return push >= (wasPushed ? 0.3 : 0.6);
}

} // namespace raymaze
