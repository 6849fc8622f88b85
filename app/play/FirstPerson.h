#pragma once

#include "app/settings/ViewSettings.h"
#include "core/world/World.h"

namespace raymaze {

/// Puts the camera between the player's last two ticks. `lead` is from CommandSource::viewLead().
inline void lookThroughEyes(Scene& scene, const Settings& settings, const Player& before,
                            const Player& now, double shareOfTick, double lead)
{
    scene.camera.position = between(before.position, now.position, shareOfTick);
    scene.camera.forward = directionOfDegrees(now.heading.degrees() + lead / Angle::unitsPerDegree);
    applyViewSettings(scene, settings,
                      std::lerp(before.distanceWalked, now.distanceWalked, shareOfTick));
}

} // namespace raymaze
