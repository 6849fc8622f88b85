#pragma once

#include "app/profile/settings/Settings.h"
#include "core/world/Stepper.h"
#include "core/world/World.h"
#include "render/scene/Scene.h"

#include <chrono>

namespace raymaze {

/// Sets a scene's field of view, brightness, filtering and head bob as the player wants them.
inline void applyViewSettings(Scene& scene, const Settings& settings, double distanceWalked = 0)
{
    constexpr double bobHeight = 0.012;
    constexpr double stride = 1.5;
    const bool bobs = settings.isOn(Setting::HeadBob) && !settings.reducesMotion();
    scene.brightness = float(settings.factor(Setting::Brightness));
    scene.isFiltered = settings.isOn(Setting::Filtering);
    scene.camera.fieldOfView = settings.value(Setting::FieldOfView);
    scene.camera.eyeHeight =
        Camera::restingEyeHeight +
        (bobs ? bobHeight * std::sin(2 * std::numbers::pi * distanceWalked / stride) : 0);
}

/// Puts the camera between the player's last two ticks, or in the middle of a square for one who
/// moves by steps. `lead` and `stance` are from the CommandSource.
inline void lookThroughEyes(Scene& scene, const Settings& settings, const Player& before,
                            const Player& now, double shareOfTick, double lead,
                            const std::optional<Stance>& stance = {})
{
    if (settings.isOn(Setting::StepMovement)) {
        scene.camera.position = stance ? stance->place() : now.square().centre();
        scene.camera.forward =
            (stance ? now.heading : angleOf(nearestDirection(now.heading))).direction();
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

/// Converts real time into the game's time, which a setting can slow.
inline std::chrono::nanoseconds atGameSpeed(std::chrono::nanoseconds elapsed,
                                            const Settings& settings)
{
    return elapsed * settings.value(Setting::GameSpeed) / 100;
}

} // namespace raymaze
