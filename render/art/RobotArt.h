#pragma once

#include "core/maze/SquareKind.h"
#include "render/scene/SpriteImage.h"

namespace raymaze {

/// Each differs from the others in outline or face, not only in colour.
enum class RobotLook {
    Calm,    ///< round blue eyes
    Alert,   ///< a red scowl
    Warning, ///< spread out, and glowing orange
    Hit,     ///< knocked askew, with blank eyes
};

inline constexpr int robotSides = 8;
inline constexpr int stepsOfAWalk = 4;

/// A robot is two sprites, so that its legs can walk under any look.
struct RobotSprites {
    /// In squares.
    struct Placing {
        double size;
        double elevation;
    };

    /// These two give the first of robotSides views.
    const SpriteImage* body(RobotLook look) const { return &bodies[int(look) * robotSides]; }
    const SpriteImage* legsAt(int step) const
    {
        return &legs[std::size_t(step) * robotSides % legs.size()];
    }

    std::vector<SpriteImage> bodies;
    std::vector<SpriteImage> legs;
    SpriteImage wreck;
    Placing bodyPlacing;
    Placing legsPlacing;
};

QColor warningTint();
/// Drawn when they are first asked for.
const RobotSprites& spritesOf(RobotKind kind);

} // namespace raymaze
