#pragma once

#include "core/maze/RobotKind.h"

#include <span>
#include <string_view>

namespace raymaze {

/// The plan of a square hall that is entered from the south. Any side may get a doorway, so the
/// three squares in the middle of each are open.
///
/// Its rows have the symbols of a maze, and these: a robot in lower case is a reinforcement, `k` is
/// the place of what the hall guards, `p` a prop, `B` the boss and `O` a generator.
struct Hall {
    int side = 0;
    std::string_view rows;
    /// The first floor on which it appears, counted from 0.
    int firstFloor = 0;
};

inline constexpr int hallSide = 11;
inline constexpr int arenaSide = 13;

/// Returns the encounters, in which kinds of robot cover each other's weakness.
std::span<const Hall> encounters();
/// Returns the quiet room in which a floor begins. It has only the one doorway.
Hall lobby();
Hall arenaOf(Boss boss);

} // namespace raymaze
