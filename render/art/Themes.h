#pragma once

#include "render/scene/Scene.h"

namespace raymaze {

/// The look of a maze: its walls, floor, ceiling, light and fog.
enum class Theme { Keep, Temple, Cellar, Glacier, Station, Foundry };

/// The materials that every theme has.
enum class Material : MaterialId {
    Wall,
    Landmark,
    OtherLandmark,
    Floor,
    ExitFloor,
    Ceiling,
    LampCeiling,
    // Only where there are doors.
    DoorFrame, ///< with its beam from top to bottom, or north to south
    TurnedDoorFrame,
    RedDoor,
    BlueDoor,
    YellowDoor,
};

Atmosphere atmosphereOf(Theme theme);

/// Painted on demand, and shared for as long as a scene holds them.
std::shared_ptr<const TextureAtlas> texturesOf(Theme theme, bool hasDoors);

} // namespace raymaze
