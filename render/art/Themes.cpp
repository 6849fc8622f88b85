#include "render/art/Themes.h"

#include "render/art/Fittings.h"
#include "render/art/Masonry.h"
#include "render/art/MechanismArt.h"
#include "render/art/PackPictures.h"
#include "render/art/ThemeStyles.h"
#include "render/art/ThingArt.h"

#include <QColor>
#include <QFutureSynchronizer>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <future>

namespace raymaze {

namespace {

constexpr MaterialSet wallMaterials =
    setOf({Material::Wall, Material::Landmark, Material::OtherLandmark, Material::Sign,
           Material::Secret});

/// The pictures from which all of a theme's materials begin.
struct BaseTextures {
    BaseTextures(const ThemeStyle& style, bool hasDoors)
    {
        const Masonry doorSteel{.courses = Masonry::stack(1, 2),
                                .light = 0x8d939c,
                                .dark = 0x858b95,
                                .joint = 0x30343a,
                                .bevel = 7,
                                .roughness = 0.15F,
                                .hasRivets = true};
        const std::array<std::function<void()>, 4> jobs{
            [&] { wall = style.wall(); }, [&] { floor = style.floor(); },
            [&] { ceiling = style.ceiling(); },
            [&] { steel = hasDoors ? paintMasonry(doorSteel) : QImage(); }};
        // The global pool will not do, because Qt may itself wait for its threads while it paints.
        QThreadPool pool;
        QFutureSynchronizer<void> painting;
        for (const std::function<void()>& job : jobs)
            painting.addFuture(QtConcurrent::run(&pool, job));
        painting.waitForFinished();
        style.band.addTo(wall);
    }

    const QImage& of(Material material) const
    {
        if (wallMaterials[int(material)] ||
            (material >= Material::Barrier && material <= Material::LastBarrier))
            return wall;
        if (material == Material::Ceiling || material == Material::LampCeiling)
            return ceiling;
        return doorMaterials[int(material)] ? steel : floor;
    }

    QImage wall;
    QImage floor;
    QImage ceiling;
    QImage steel;
};

QImage paintMaterial(Theme theme, const ThemeStyle& style, Material material, QImage image)
{
    using enum Material;
    if (material >= BarrierTrack && material <= LastBarrierTrack) {
        addBarrierTrack(image, Channel(int(material) - int(BarrierTrack)));
        return image;
    }
    if (material >= Barrier && material <= LastBarrier) {
        addBarrierBars(image, Channel(int(material) - int(Barrier)));
        addDoorEdge(image);
        return image;
    }
    switch (material) {
    case Wall:
    case Ceiling:
    case BarrierTrack:
    case LastBarrierTrack:
    case Barrier:
    case LastBarrier:
    case Count: break;
    case Landmark: style.landmark.addTo(image); break;
    case OtherLandmark: style.otherLandmark.addTo(image); break;
    case Floor: style.floorBand.addTo(image); break;
    case ExitFloor: addExitRing(image); break;
    case LampCeiling:
        addLamp(image, mix(style.atmosphere.lamp * 1.3F, Colour::grey(1), 0.35F).packed());
        break;
    case DoorFrame:
    case TurnedDoorFrame:
        addDoorFrame(image);
        addWallShadow(image);
        return material == DoorFrame ? image : image.transformed(QTransform().rotate(90));
    case RedDoor:
    case BlueDoor:
    case YellowDoor:
        addDoorEmblem(image, KeyColour(int(material) - int(RedDoor)));
        addDoorEdge(image);
        break;
    case Pad: addPad(image); break;
    case Sign: addPlaque(image, theme); break;
    case Secret: addCrack(image); break;
    case Lock:
        addLockFace(image);
        addDoorEdge(image);
        break;
    case GateEast:
    case GateSouth:
    case GateWest:
    case GateNorth: addGateArrows(image, Direction(int(material) - int(GateEast))); break;
    }
    if (wallMaterials[int(material)])
        addWallShadow(image, !style.isOutdoors);
    return image;
}

std::shared_ptr<const TextureAtlas> paintTextures(Theme theme, MaterialSet wanted,
                                                  const std::vector<WallPicture>& pictures)
{
    const ThemeStyle style = styleOf(theme);
    std::vector<Material> materials;
    for (int material = 0; material < int(Material::Count); ++material) {
        if (wanted[material])
            materials.push_back(Material(material));
    }
    // The base textures are painted by the first thread that needs them.
    const std::shared_future bases = std::async(std::launch::deferred, [style, wanted] {
        return BaseTextures(style, (wanted & doorMaterials).any());
    });
    const auto planeCount = std::ranges::lower_bound(materials, Material::Wall) - materials.begin();
    const auto paint = [=](MaterialId id) {
        if (id < materials.size())
            return paintMaterial(theme, style, materials[id], bases.get().of(materials[id]));
        const WallPicture& picture = pictures[id - materials.size()];
        QImage wall = bases.get().wall;
        addFramedPicture(wall, framedPicture(picture.file, picture.isSharp), theme);
        return paintMaterial(theme, style, Material::Wall, wall);
    };
    return std::make_shared<TextureAtlas>(int(materials.size() + pictures.size()), int(planeCount),
                                          paint);
}

struct AtlasInUse {
    Theme theme;
    MaterialSet painted;
    std::vector<WallPicture> pictures;
    std::weak_ptr<const TextureAtlas> atlas;
};

std::vector<AtlasInUse>& atlasesInUse()
{
    static std::vector<AtlasInUse> inUse;
    std::erase_if(inUse, [](const AtlasInUse& entry) { return entry.atlas.expired(); });
    return inUse;
}

} // namespace

std::optional<Theme> themeInMemory()
{
    return atlasesInUse().empty() ? std::nullopt : std::optional(atlasesInUse().back().theme);
}

Atmosphere atmosphereOf(Theme theme)
{
    const ThemeStyle style = styleOf(theme);
    Atmosphere atmosphere = style.atmosphere;
    // The materials up to the ceiling are always painted, so its id is the same in every scene.
    static_assert(int(Material::Ceiling) == 2);
    if (style.isOutdoors)
        atmosphere.sky = MaterialId(Material::Ceiling);
    return atmosphere;
}

ThemeTextures texturesOf(Theme theme, MaterialSet wanted, const std::vector<WallPicture>& pictures)
{
    std::vector<AtlasInUse>& inUse = atlasesInUse();
    wanted |= setOf({Material::Floor, Material::ExitFloor, Material::Ceiling, Material::Wall,
                     Material::Landmark, Material::OtherLandmark});

    for (const AtlasInUse& entry : inUse) {
        if (auto atlas = entry.atlas.lock(); atlas && entry.theme == theme &&
                                             (entry.painted & wanted) == wanted &&
                                             (pictures.empty() || entry.pictures == pictures))
            return {std::move(atlas), entry.painted};
    }
    ThemeTextures textures{paintTextures(theme, wanted, pictures), wanted};
    inUse.push_back({theme, wanted, pictures, textures.atlas});
    return textures;
}

} // namespace raymaze
