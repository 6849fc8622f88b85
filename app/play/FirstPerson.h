#pragma once

#include "app/settings/ViewSettings.h"
#include "core/world/World.h"

#include <chrono>

namespace raymaze {

/// Puts the camera between the player's last two ticks, or in the middle of a square for one who
/// moves by steps. `lead` and `steppedTo` are from the CommandSource.
inline void lookThroughEyes(Scene& scene, const Settings& settings, const Player& before,
                            const Player& now, double shareOfTick, double lead,
                            std::optional<Square> steppedTo = {})
{
    if (settings.isOn(Setting::StepMovement)) {
        scene.camera.position = steppedTo.value_or(now.square()).centre();
        scene.camera.forward = angleOf(nearestDirection(now.heading)).direction();
        applyViewSettings(scene, settings);
        return;
    }
    scene.camera.position = between(before.position, now.position, shareOfTick);
    scene.camera.forward = directionOfDegrees(now.heading.degrees() + lead / Angle::unitsPerDegree);
    applyViewSettings(scene, settings,
                      std::lerp(before.distanceWalked, now.distanceWalked, shareOfTick));
}

inline bool hasTakenStep(const Player& before, const Player& now)
{
    constexpr double pace = 1.1;
    return int(before.distanceWalked / pace) != int(now.distanceWalked / pace);
}

/// How much of the game's time passes in so much real time.
inline std::chrono::nanoseconds atGameSpeed(std::chrono::nanoseconds elapsed,
                                            const Settings& settings)
{
    return elapsed * settings.value(Setting::GameSpeed) / 100;
}

} // namespace raymaze
