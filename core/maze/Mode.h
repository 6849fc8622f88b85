#pragma once

#include "core/base/Enums.h"

namespace raymaze {

/// A game that is played in a maze.
enum class Mode { Explore, Robots };

/// The features of a mode. Code tests these, and never the mode itself.
struct ModeSpec {
    const char* storedAs = nullptr;

    /// A mode with robots also has the gun, the shield, and the cells that refill them.
    bool hasRobots = false;
    bool hasDifficulty = false;
    /// Its records are scores, and not times.
    bool hasScore = false;

    /// An earlier run can walk beside the player.
    bool hasGhost = false;
};

constexpr ModeSpec specOf(Mode mode)
{
    switch (mode) {
    case Mode::Explore: return {.storedAs = "explore", .hasGhost = true};
    case Mode::Robots:
        return {.storedAs = "robots", .hasRobots = true, .hasDifficulty = true, .hasScore = true};
    }
    return {};
}

constexpr const char* storedNameOfMode(Mode mode)
{
    return specOf(mode).storedAs;
}

inline constexpr auto allModes = enumValues<Mode, storedNameOfMode>();
inline constexpr auto modeNames = enumNames<Mode, storedNameOfMode>();

} // namespace raymaze
