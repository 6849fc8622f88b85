#pragma once

#include "core/maze/SquareKind.h"

class QColor;

namespace raymaze {

class SpriteImage;
struct Scene;

/// What a robot is doing, as it shows. The looks differ in outline or face, not only in colour.
enum class RobotLook {
    Calm,    ///< round blue eyes
    Alert,   ///< a red scowl
    Warning, ///< spread out, and glowing orange
    Hit,     ///< knocked askew, with blank eyes
};

inline constexpr int robotSides = 8;
inline constexpr int stepsOfAWalk = 4;
inline constexpr int piecesOfDebris = 3;

/// The sprites of one kind of robot. Body and legs are separate, so that the legs can walk under
/// any look.
class RobotSprites {
public:
    /// A sprite's size and the height of its centre, in squares.
    struct Placing {
        double size;
        double elevation;
    };

    struct Build {
        Placing body;
        Placing legs;
        /// It is 0 for a robot without legs.
        int steps = stepsOfAWalk;
        /// A robot that always faces the player, or is round, needs only one view.
        int sides = robotSides;
    };

    /// The sprites live as long as the scene.
    RobotSprites(RobotKind kind, Scene& scene) : m_kind(kind), m_scene(scene) {}

    /// These two return the first of their views.
    const SpriteImage* body(RobotLook look) const;
    const SpriteImage* legsAt(int step) const;
    const SpriteImage* wreck() const;
    const SpriteImage* debris(int piece) const;
    Build build() const;

private:
    const SpriteImage* at(int index) const;

    RobotKind m_kind;
    Scene& m_scene;
};

QColor warningTint();

} // namespace raymaze
