#pragma once

#include "core/maze/Maze.h"
#include "render/scene/Scene.h"

#include <bitset>

namespace raymaze {

/// What the faces, floors and ceilings of a maze can be made of.
enum class Material {
    // Floors and ceilings come first, as the atlas wants.
    Floor,
    ExitFloor,
    Ceiling,
    LampCeiling,
    DoorFrame, ///< with its beam from top to bottom, or north to south
    TurnedDoorFrame,
    Pad,
    BarrierTrack,
    GateEast,
    GateSouth,
    GateWest,
    GateNorth,
    Wall,
    Landmark,
    OtherLandmark,
    Barrier,
    RedDoor,
    BlueDoor,
    YellowDoor,
    Count, ///< not a material
};

/// Each material takes megabytes, so a scene has only those that it needs.
using MaterialSet = std::bitset<int(Material::Count)>;

constexpr MaterialSet setOf(std::initializer_list<Material> materials)
{
    unsigned bits = 0;
    for (const Material material : materials)
        bits |= 1U << int(material);
    return bits;
}

inline constexpr MaterialSet doorMaterials =
    setOf({Material::DoorFrame, Material::TurnedDoorFrame, Material::RedDoor, Material::BlueDoor,
           Material::YellowDoor});
inline constexpr MaterialSet mechanismMaterials =
    setOf({Material::Pad, Material::BarrierTrack, Material::GateEast, Material::GateSouth,
           Material::GateWest, Material::GateNorth, Material::Barrier});

struct ThemeTextures {
    /// A material that is not painted gets the id of the next painted one.
    MaterialId idOf(Material material) const
    {
        return MaterialId((painted << (painted.size() - int(material))).count());
    }

    std::shared_ptr<const TextureAtlas> atlas;
    MaterialSet painted;
};

Atmosphere atmosphereOf(Theme theme);
/// The latest whose textures some scene still holds.
std::optional<Theme> themeInMemory();
/// With at least the materials wanted. They are painted in the background, and shared for as long
/// as a scene holds them.
ThemeTextures texturesOf(Theme theme, MaterialSet wanted = {});

} // namespace raymaze
