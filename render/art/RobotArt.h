#pragma once

class QColor;

namespace raymaze {

class SpriteImage;

/// Each differs from the others in outline or face, not only in colour.
enum class RobotLook {
    Calm,    ///< a closed shell and a level visor
    Alert,   ///< antennae up and a scowl
    Warning, ///< blades out and the cannon open
    Hit,     ///< knocked askew, with crosses for eyes
    Wreck,
};

/// The sprite is this many body radii wide.
inline constexpr double robotSpriteRadii = 3.8;
inline constexpr int robotWarningSteps = 6;

QColor warningTint();

/// `charge` counts up to robotWarningSteps - 1 during a warning. `cracks` is the hits taken.
const SpriteImage& robotSprite(RobotLook look, int charge = 0, int cracks = 0);

} // namespace raymaze
