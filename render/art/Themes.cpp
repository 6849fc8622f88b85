#include "render/art/Themes.h"

#include "render/art/Fittings.h"
#include "render/art/Masonry.h"

#include <QColor>
#include <QImage>
#include <QTransform>

#include <future>
#include <map>

namespace raymaze {
namespace {

using Ornament = void (*)(QImage&, const QColor&);

struct ThemeStyle {
    Masonry wall;
    Masonry floor;
    Masonry ceiling;
    Ornament band = nullptr;
    Ornament landmark = nullptr;
    QRgb accent = 0;
    Ornament otherLandmark = nullptr;
    QRgb otherAccent = 0;
    Atmosphere atmosphere;
};

ThemeStyle keepStyle()
{
    return {.wall = {.courses = {{5, 3, 0.2F},
                                 {4, 3, 0.7F},
                                 {5, 3, 0.1F},
                                 {4, 4, 0.6F},
                                 {5, 3, 0.3F},
                                 {5, 2, 0.6F, 0.85F}},
                     .light = 0x9a9ea6,
                     .dark = 0x6f7683,
                     .joint = 0x3b3d42,
                     .bevel = 9,
                     .unevenness = 0.45F,
                     .roughness = 1,
                     .stain = 0x5d7442,
                     .stainCover = 0.55F},
            .floor = {.courses = Masonry::bond(4, 3),
                      .light = 0x8b8579,
                      .dark = 0x6b675f,
                      .joint = 0x36342f,
                      .unevenness = 0.5F,
                      .roughness = 0.8F,
                      .stain = 0x55643d,
                      .stainCover = 0.35F},
            .ceiling = {.courses = Masonry::bond(6, 1),
                        .light = 0x7a5c40,
                        .dark = 0x5c432e,
                        .joint = 0x251a12,
                        .jointWidth = 1.5F,
                        .bevel = 5,
                        .unevenness = 0.8F,
                        .hasGrain = true},
            .landmark = addBanner,
            .accent = 0x5b3a8c,
            .otherLandmark = addMedallion,
            .otherAccent = 0x8c2f39,
            .atmosphere = {{0.68F, 0.73F, 0.84F}, {0.85F, 0.58F, 0.24F}, Colour::hex(0x0b111c)}};
}

ThemeStyle templeStyle()
{
    return {.wall = {.courses =
                         {{4, 2, 0.5F}, {2, 1}, {4, 2}, {4, 2, 0.5F}, {4, 2}, {2, 3, 0.5F, 0.8F}},
                     .light = 0xcdb081,
                     .dark = 0xb69566,
                     .joint = 0x77603f,
                     .jointWidth = 1.2F,
                     .bevel = 7,
                     .unevenness = 0.2F,
                     .roughness = 0.6F,
                     .stain = 0x96734a,
                     .stainCover = 0.5F},
            .floor = {.courses = Masonry::stack(3, 3),
                      .light = 0xa9774f,
                      .dark = 0x8d5f40,
                      .joint = 0x54402c,
                      .jointWidth = 1.5F,
                      .roughness = 0.5F,
                      .stain = 0xc2a673,
                      .stainCover = 0.55F},
            .ceiling = {.courses = Masonry::stack(2, 2),
                        .light = 0x9a8563,
                        .dark = 0x8a7555,
                        .joint = 0x4b3e2b,
                        .jointWidth = 5,
                        .bevel = 20,
                        .roughness = 0.4F},
            .band = addFrieze,
            .landmark = addMedallion,
            .accent = 0x1f6f78,
            .otherLandmark = addBanner,
            .otherAccent = 0x7a2331,
            .atmosphere = {{0.74F, 0.70F, 0.68F}, {0.62F, 0.52F, 0.30F}, Colour::hex(0x1d130b)}};
}

ThemeStyle cellarStyle()
{
    return {.wall = {.courses = Masonry::bond(12, 4),
                     .light = 0x97705c,
                     .dark = 0x6c4d44,
                     .joint = 0x5f554c,
                     .jointWidth = 1.6F,
                     .bevel = 4,
                     .unevenness = 0.12F,
                     .roughness = 0.7F,
                     .stain = 0x4d3c35,
                     .stainCover = 0.6F},
            .floor = {.courses = Masonry::bond(8, 6),
                      .light = 0x7c7a78,
                      .dark = 0x5b5a5c,
                      .joint = 0x302d2b,
                      .bevel = 10,
                      .unevenness = 0.4F,
                      .roughness = 0.9F},
            .ceiling = {.courses = Masonry::bond(4, 1),
                        .light = 0x66513f,
                        .dark = 0x4e3d30,
                        .joint = 0x1f1712,
                        .bevel = 6,
                        .unevenness = 0.8F,
                        .hasGrain = true},
            .landmark = addBanner,
            .accent = 0x24506b,
            .otherLandmark = addMedallion,
            .otherAccent = 0x2f6b45,
            .atmosphere = {{0.74F, 0.72F, 0.76F}, {0.80F, 0.64F, 0.36F}, Colour::hex(0x140c0e)}};
}

ThemeStyle glacierStyle()
{
    return {.wall = {.courses = Masonry::bond(4, 2),
                     .light = 0x93bcd6,
                     .dark = 0x6a9bc2,
                     .joint = 0x4b7399,
                     .jointWidth = 1,
                     .bevel = 14,
                     .unevenness = 0.4F,
                     .roughness = 0.75F,
                     .stain = 0xd5e8f2,
                     .stainCover = 0.65F},
            .floor = {.courses = Masonry::bond(2, 2),
                      .light = 0x6d86a0,
                      .dark = 0x586f8a,
                      .joint = 0x364a62,
                      .bevel = 10,
                      .unevenness = 0.5F,
                      .roughness = 0.7F,
                      .stain = 0xc9d9e6,
                      .stainCover = 0.6F},
            .ceiling = {.courses = Masonry::bond(2, 1),
                        .light = 0x5f87ab,
                        .dark = 0x4f759b,
                        .joint = 0x365373,
                        .bevel = 14,
                        .roughness = 1},
            .landmark = addMedallion,
            .accent = 0x3b3f8f,
            .otherLandmark = addBanner,
            .otherAccent = 0x9a4b22,
            .atmosphere = {{0.66F, 0.70F, 0.78F}, {0.46F, 0.48F, 0.46F}, Colour::hex(0x0d1b2e)}};
}

ThemeStyle steelStyle(QRgb light, QRgb dark, QRgb accent, Atmosphere atmosphere)
{
    return {.wall = {.courses = {{3, 4, 0, 0.72F}, {11, 2}, {4, 1, 0, 0.84F}, {2, 4, 0, 0.6F}},
                     .light = light,
                     .dark = dark,
                     .joint = 0x22262c,
                     .jointWidth = 1.2F,
                     .bevel = 4,
                     .roughness = 0.08F,
                     .hasRivets = true},
            .floor = {.courses = Masonry::stack(2, 2),
                      .light = 0x7c838d,
                      .dark = 0x686e78,
                      .joint = 0x22252a,
                      .bevel = 5,
                      .roughness = 0.2F,
                      .hasRivets = true},
            .ceiling = {.courses = Masonry::stack(4, 2),
                        .light = 0x6c737f,
                        .dark = 0x5a606b,
                        .joint = 0x1d2025,
                        .jointWidth = 3,
                        .bevel = 6},
            .band = addStationTrim,
            .landmark = addVent,
            .accent = accent,
            .otherLandmark = addScreen,
            .otherAccent = 0xf0b24a,
            .atmosphere = atmosphere};
}

ThemeStyle styleOf(Theme theme)
{
    switch (theme) {
    case Theme::Keep: break;
    case Theme::Temple: return templeStyle();
    case Theme::Cellar: return cellarStyle();
    case Theme::Glacier: return glacierStyle();
    case Theme::Station:
        return steelStyle(0x93a5bc, 0x8093ab, 0x3fa4c8,
                          {{0.72F, 0.76F, 0.84F}, {0.52F, 0.60F, 0.62F}, Colour::hex(0x09111a)});
    case Theme::Foundry:
        return steelStyle(0xaaa398, 0x969086, 0x9277cc,
                          {{0.76F, 0.74F, 0.80F}, {0.62F, 0.58F, 0.48F}, Colour::hex(0x120f16)});
    }
    return keepStyle();
}

QImage paintWall(const ThemeStyle& style)
{
    QImage wall = paintMasonry(style.wall);
    if (style.band)
        style.band(wall, style.accent);
    return wall;
}

std::shared_ptr<const TextureAtlas> paintTextures(const ThemeStyle& style, bool hasDoors)
{
    const Masonry doorSteel{.courses = Masonry::stack(1, 2),
                            .light = 0x8d939c,
                            .dark = 0x858b95,
                            .joint = 0x30343a,
                            .bevel = 7,
                            .roughness = 0.15F,
                            .hasRivets = true};
    const auto wall = std::async(std::launch::async, paintWall, style).share();
    const auto floor = std::async(std::launch::async, paintMasonry, style.floor).share();
    const auto ceiling = std::async(std::launch::async, paintMasonry, style.ceiling).share();
    const QImage door = hasDoors ? paintMasonry(doorSteel) : QImage();
    const Material last = hasDoors ? Material::YellowDoor : Material::LampCeiling;
    const Colour lamp = mix(style.atmosphere.lamp * 1.3F, Colour::grey(1), 0.35F);

    return std::make_shared<TextureAtlas>(int(last) + 1, [&](MaterialId id) {
        const auto material = Material(id);
        QImage image = wall.get();
        switch (material) {
        case Material::Wall: break;
        case Material::Landmark: style.landmark(image, style.accent); break;
        case Material::OtherLandmark: style.otherLandmark(image, style.otherAccent); break;
        case Material::DoorFrame:
            image = door;
            addDoorFrame(image);
            break;
        case Material::TurnedDoorFrame:
            image = door;
            addDoorFrame(image);
            addWallShadow(image);
            return image.transformed(QTransform().rotate(90));
        case Material::Floor: return floor.get();
        case Material::ExitFloor:
            image = floor.get();
            addExitRing(image);
            return image;
        case Material::Ceiling: return ceiling.get();
        case Material::LampCeiling:
            image = ceiling.get();
            addLamp(image, lamp.packed());
            return image;
        case Material::RedDoor:
        case Material::BlueDoor:
        case Material::YellowDoor:
            image = door;
            addDoorEmblem(image, KeyColour(id - int(Material::RedDoor)));
            addDoorEdge(image);
            return image;
        }
        addWallShadow(image);
        return image;
    });
}

} // namespace

Atmosphere atmosphereOf(Theme theme)
{
    return styleOf(theme).atmosphere;
}

std::shared_ptr<const TextureAtlas> texturesOf(Theme theme, bool hasDoors)
{
    static std::map<std::pair<Theme, bool>, std::weak_ptr<const TextureAtlas>> inUse;
    hasDoors = hasDoors || !inUse[{theme, true}].expired();
    std::shared_ptr<const TextureAtlas> textures = inUse[{theme, hasDoors}].lock();
    if (!textures)
        inUse[{theme, hasDoors}] = textures = paintTextures(styleOf(theme), hasDoors);
    return textures;
}

} // namespace raymaze
