#pragma once

#include "core/maze/SquareKind.h"

class QColor;

namespace raymaze {

class SpriteImage;
struct Scene;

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
class RobotSprites {
public:
    /// In squares.
    struct Placing {
        double size;
        double elevation;
    };

    /// The scene keeps them.
    RobotSprites(RobotKind kind, Scene& scene) : m_kind(kind), m_scene(scene) {}

    /// These two give the first of robotSides views.
    const SpriteImage* body(RobotLook look) const;
    const SpriteImage* legsAt(int step) const;
    const SpriteImage* wreck() const;
    Placing bodyPlacing() const;
    Placing legsPlacing() const;

private:
    const SpriteImage* at(int index) const;

    RobotKind m_kind;
    Scene& m_scene;
};

QColor warningTint();

} // namespace raymaze
