#pragma once

#include "core/maze/Theme.h"
#include "render/scene/Scene.h"

#include <bitset>

namespace raymaze {

/// What the faces, floors and ceilings of a maze can be made of.
enum class Material {
    Wall,
    Landmark,
    OtherLandmark,
    Floor,
    ExitFloor,
    Ceiling,
    // Each of these takes megabytes, and is painted only where a maze needs it.
    LampCeiling,
    DoorFrame, ///< with its beam from top to bottom, or north to south
    TurnedDoorFrame,
    RedDoor,
    BlueDoor,
    YellowDoor,
    Pad,
    Barrier,
    BarrierTrack,
    GateEast,
    GateSouth,
    GateWest,
    GateNorth,
    Count, ///< not a material
};

using MaterialSet = std::bitset<int(Material::Count)>;

struct ThemeTextures {
    /// It must be one of those painted.
    MaterialId idOf(Material material) const
    {
        return MaterialId((painted << (painted.size() - int(material))).count());
    }

    std::shared_ptr<const TextureAtlas> atlas;
    MaterialSet painted;
};

Atmosphere atmosphereOf(Theme theme);
/// With at least the materials wanted. They are painted on demand, and shared for as long as a
/// scene holds them.
ThemeTextures texturesOf(Theme theme, MaterialSet wanted = {});

} // namespace raymaze
