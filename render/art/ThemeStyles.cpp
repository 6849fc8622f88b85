#include "render/art/ThemeStyles.h"

#include "render/art/Fittings.h"
#include "render/art/Furnishings.h"
#include "render/art/Masonry.h"
#include "render/art/Nature.h"

#include <QColor>

namespace raymaze {

namespace {

ThemeStyle::Surface laid(const Masonry& masonry)
{
    return [masonry] { return paintMasonry(masonry); };
}

ThemeStyle keepStyle()
{
    return {.wall = laid({.courses = {{5, 3, 0.2F},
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
                          .stainCover = 0.55F}),
            .floor = laid({.courses = Masonry::bond(4, 3),
                           .light = 0x8b8579,
                           .dark = 0x6b675f,
                           .joint = 0x36342f,
                           .unevenness = 0.5F,
                           .roughness = 0.8F,
                           .stain = 0x55643d,
                           .stainCover = 0.35F}),
            .ceiling = laid({.courses = Masonry::bond(6, 1),
                             .light = 0x7a5c40,
                             .dark = 0x5c432e,
                             .joint = 0x251a12,
                             .jointWidth = 1.5F,
                             .bevel = 5,
                             .unevenness = 0.8F,
                             .hasGrain = true}),
            .landmark = {addBanner, 0x5b3a8c},
            .otherLandmark = {addMedallion, 0x8c2f39},
            .atmosphere = {{0.68F, 0.73F, 0.84F},
                           {0.85F, 0.58F, 0.24F},
                           Colour::hex(0x0b111c),
                           {0x684d35, 0x6b7076, 0x726d63}}};
}

ThemeStyle templeStyle()
{
    return {
        .wall = laid(
            {.courses = {{4, 2, 0.5F}, {2, 1}, {4, 2}, {4, 2, 0.5F}, {4, 2}, {2, 3, 0.5F, 0.8F}},
             .light = 0xcdb081,
             .dark = 0xb69566,
             .joint = 0x77603f,
             .jointWidth = 1.2F,
             .bevel = 7,
             .unevenness = 0.2F,
             .roughness = 0.6F,
             .stain = 0x96734a,
             .stainCover = 0.5F}),
        .floor = laid({.courses = Masonry::stack(3, 3),
                       .light = 0xa9774f,
                       .dark = 0x8d5f40,
                       .joint = 0x54402c,
                       .jointWidth = 1.5F,
                       .roughness = 0.5F,
                       .stain = 0xc2a673,
                       .stainCover = 0.55F}),
        .ceiling = [] { return paintSky(0x5a4f9c, 0xf7a26e, 0xa3607e); },
        .band = {addColumns, 0x1f6f78},
        .landmark = {addMedallion, 0x1f6f78},
        .otherLandmark = {addBanner, 0x7a2331},
        .atmosphere = {{1.0F, 0.88F, 0.80F},
                       {},
                       Colour::hex(0xc9886a),
                       {0x755c94, 0xad9a77, 0x976a47}},
        .isOutdoors = true};
}

ThemeStyle cellarStyle()
{
    return {.wall = laid({.courses = Masonry::bond(12, 4),
                          .light = 0xa8624a,
                          .dark = 0x7c4538,
                          .joint = 0x5f554c,
                          .jointWidth = 1.6F,
                          .bevel = 4,
                          .unevenness = 0.12F,
                          .roughness = 0.7F,
                          .stain = 0x4d3c35,
                          .stainCover = 0.6F}),
            .floor = laid({.courses = Masonry::bond(8, 6),
                           .light = 0x7c7a78,
                           .dark = 0x5b5a5c,
                           .joint = 0x302d2b,
                           .bevel = 10,
                           .unevenness = 0.4F,
                           .roughness = 0.9F}),
            .ceiling = laid({.courses = Masonry::bond(4, 1),
                             .light = 0x66513f,
                             .dark = 0x4e3d30,
                             .joint = 0x1f1712,
                             .bevel = 6,
                             .unevenness = 0.8F,
                             .hasGrain = true}),
            .band = {addTimbers, 0x5e4128},
            .landmark = {addCasks, 0xa0743f},
            .otherLandmark = {addBanner, 0x24506b},
            .atmosphere = {{0.74F, 0.72F, 0.76F},
                           {0.80F, 0.64F, 0.36F},
                           Colour::hex(0x140c0e),
                           {0x594637, 0x704736, 0x5a5858}}};
}

ThemeStyle glacierStyle()
{
    return {.wall = [] { return paintIce(0x9fd0ec, 0x4a86bd, 4); },
            .floor = [] { return paintGround(0xc2d3e2, 0x8fb0cf, 0.3F); },
            .ceiling = [] { return paintIce(0x5f93c2, 0x2c5890, 3); },
            .band = {addIcicles, 0xcfe6f6},
            .landmark = {addMedallion, 0x3b3f8f},
            .otherLandmark = {addBanner, 0x9a4b22},
            .atmosphere = {{0.66F, 0.70F, 0.78F},
                           {0.36F, 0.40F, 0.42F},
                           Colour::hex(0x0d1b2e),
                           {0x4e7fb0, 0x85afce, 0xbccfde}}};
}

ThemeStyle stationStyle()
{
    return {.wall = laid({.courses = {{3, 4, 0, 0.72F}, {11, 2}, {4, 1, 0, 0.84F}, {2, 4, 0, 0.6F}},
                          .light = 0x93a5bc,
                          .dark = 0x8093ab,
                          .joint = 0x22262c,
                          .jointWidth = 1.2F,
                          .bevel = 4,
                          .roughness = 0.08F,
                          .hasRivets = true}),
            .floor = laid({.courses = Masonry::stack(2, 2),
                           .light = 0x7c838d,
                           .dark = 0x686e78,
                           .joint = 0x22252a,
                           .bevel = 5,
                           .roughness = 0.2F,
                           .hasRivets = true}),
            .ceiling = laid({.courses = Masonry::stack(4, 2),
                             .light = 0x6c737f,
                             .dark = 0x5a606b,
                             .joint = 0x1d2025,
                             .jointWidth = 3,
                             .bevel = 6}),
            .band = {addStationTrim, 0x3fa4c8},
            .landmark = {addVent, 0x3fa4c8},
            .otherLandmark = {addScreen, 0xf0b24a},
            .atmosphere = {{0.72F, 0.76F, 0.84F},
                           {0.52F, 0.60F, 0.62F},
                           Colour::hex(0x09111a),
                           {0x5d636e, 0x68798c, 0x6e747e}}};
}

ThemeStyle foundryStyle()
{
    return {.wall = laid({.courses = Masonry::stack(1, 3),
                          .light = 0x625c5c,
                          .dark = 0x4e494b,
                          .joint = 0x1d1a1a,
                          .bevel = 5,
                          .roughness = 0.35F,
                          .hasRivets = true,
                          .stain = 0x7d4526,
                          .stainCover = 0.7F}),
            .floor = laid({.courses = Masonry::stack(1, 1),
                           .light = 0x5b5654,
                           .dark = 0x5b5654,
                           .joint = 0x1d1a1a,
                           .bevel = 6,
                           .roughness = 0.5F,
                           .hasRivets = true}),
            .ceiling = laid({.courses = Masonry::stack(6, 1),
                             .light = 0x4d4644,
                             .dark = 0x3d3837,
                             .joint = 0x141212,
                             .jointWidth = 5,
                             .bevel = 26}),
            .band = {addPipes, 0x4f8a7c},
            .floorBand = {addGrating, 0xb8431a},
            .landmark = {addFurnace, 0xe0531c},
            .otherLandmark = {addVent, 0xb8431a},
            .atmosphere = {{0.90F, 0.82F, 0.80F},
                           {0.70F, 0.58F, 0.42F},
                           Colour::hex(0x1a0c08),
                           {0x3c3635, 0x515b57, 0x594c48}}};
}

ThemeStyle gardenStyle()
{
    return {.wall = paintHedge,
            .floor = [] { return paintGround(0xb5a688, 0x6c9444, 0.3F); },
            .ceiling = [] { return paintSky(0x3f86dc, 0xffffff, 0xc5d2e4); },
            .landmark = {addBlossoms, 0xf4a6c6},
            .otherLandmark = {addTrellis, 0xe8e6dc},
            .atmosphere = {{1.08F, 1.06F, 0.98F},
                           {},
                           Colour::hex(0xa9c6de),
                           {0x629ce2, 0x4a7632, 0xaca480}},
            .isOutdoors = true};
}

} // namespace

void ThemeStyle::Ornament::addTo(QImage& image) const
{
    if (add)
        add(image, colour);
}

ThemeStyle styleOf(Theme theme)
{
    switch (theme) {
    case Theme::Keep: break;
    case Theme::Temple: return templeStyle();
    case Theme::Cellar: return cellarStyle();
    case Theme::Glacier: return glacierStyle();
    case Theme::Station: return stationStyle();
    case Theme::Foundry: return foundryStyle();
    case Theme::Garden: return gardenStyle();
    }
    return keepStyle();
}

} // namespace raymaze
