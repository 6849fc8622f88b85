#pragma once

#include "core/maze/Maze.h"
#include "render/scene/Scene.h"

#include <bitset>

namespace raymaze {

/// What the faces, floors and ceilings of a maze can be made of.
enum class Material {
    // TextureAtlas requires the floors and ceilings to come first.
    Floor,
    ExitFloor,
    Ceiling,
    LampCeiling,
    DoorFrame, ///< with its beam from top to bottom, or north to south
    TurnedDoorFrame,
    Pad,
    BarrierTrack, ///< that of the first channel, which the others follow
    LastBarrierTrack = BarrierTrack + 3,
    GateEast,
    GateSouth,
    GateWest,
    GateNorth,
    Wall,
    Landmark,
    OtherLandmark,
    Sign,
    Secret,
    Barrier, ///< by channel too
    LastBarrier = Barrier + 3,
    RedDoor,
    BlueDoor,
    YellowDoor,
    Lock,
    Count, ///< not a material
};

/// A material takes 2.2 MB as a wall and 3.2 MB as a floor or ceiling, so a scene has only those
/// that it needs.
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
           Material::YellowDoor, Material::Lock});
inline constexpr MaterialSet mechanismMaterials =
    setOf({Material::Pad, Material::BarrierTrack, Material::GateEast, Material::GateSouth,
           Material::GateWest, Material::GateNorth, Material::Barrier});

/// A picture that hangs on a wall.
struct WallPicture {
    QByteArray file;
    bool isSharp = false;

    bool operator==(const WallPicture& other) const
    {
        return isSharp == other.isSharp && isSamePicture(file, other.file);
    }
};

/// A theme's atlas, and which materials it holds.
struct ThemeTextures {
    /// Returns a material's id in the atlas. One that is not painted gets that of the next one.
    MaterialId idOf(Material material) const
    {
        return MaterialId((painted << (painted.size() - int(material))).count());
    }

    /// The walls with pictures follow the materials.
    MaterialId idOfPicture(int index) const { return MaterialId(painted.count() + index); }

    std::shared_ptr<const TextureAtlas> atlas;
    MaterialSet painted;
};

Atmosphere atmosphereOf(Theme theme);
/// Returns the most recently painted theme whose textures some scene still holds.
std::optional<Theme> themeInMemory();
/// Returns textures that include the wanted materials. They are painted in the background, and
/// shared for as long as a scene holds them.
ThemeTextures texturesOf(Theme theme, MaterialSet wanted = {},
                         const std::vector<WallPicture>& pictures = {});

} // namespace raymaze
