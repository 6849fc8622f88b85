#pragma once

#include "app/settings/Settings.h"
#include "render/scene/Scene.h"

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

} // namespace raymaze
