#include "app/devices/sound/Arrangement.h"

namespace raymaze {

// A part's fields: notes, root, step, level, attack, decay, overtone, pan.
// clang-format off

const Arrangement& arrangementOf(Music music)
{
    // A slow pentatonic tune over four long chords.
    static constexpr Arrangement menus{{}, {{
        {"m...h.k...m.p...r...p.m.........k...h.f...h.k...m..............", 220, 0.6F, 0.16F, 0.006F, 1.3F, 2, 0.25F},
        {"m.......i.......p.......k.......", 55, 1.2F, 0.2F, 0.5F, 4, 2, 0},
        {".h.......d.......k.......f......", 220, 1.2F, 0.08F, 0.9F, 3, 3, -0.4F}}}};
    // A music box, whose waltz ends on a note that does not belong.
    static constexpr Arrangement house{{}, {{
        {"h.k.m.p..o.m.l..h.....i.m.p.o..l.h.m........h.k.m.p..r.p.o..m.s................", 587.3F, 0.42F, 0.1F, 0.002F, 0.7F, 2.76F, 0.3F},
        {"m.....i.....h.....m.......", 73.4F, 1.26F, 0.17F, 0.7F, 3.5F, 2, -0.2F},
        {}}}};
    // A pulse that leaves the high notes to the warnings.
    static constexpr Arrangement fight{{}, {{
        {"m.m..m..m.m..p.nm.m..m..m.m..k.l", 41.2F, 0.14F, 0.3F, 0.005F, 0.14F, 3, 0},
        {"....h.......h.......h.......h.h.", 110, 0.14F, 0.1F, 0.002F, 0.04F, 3.7F, -0.3F},
        {"a.....b.....a.d.......", 164.8F, 0.56F, 0.1F, 0.25F, 1.2F, 1.5F, 0.3F}}}};
    switch (music) {
    case Music::Menus: break;
    case Music::House: return house;
    case Music::Fight: return fight;
    }
    return menus;
}

const Arrangement& arrangementOf(Theme theme)
{
    // Wind, and a far bell.
    static constexpr Arrangement keep{{0.05F, 320, 11}, {{
        {"....a..............a.a.........", 196, 1.7F, 0.04F, 0.01F, 2.5F, 2.4F, -0.5F}}}};
    // A breeze, and chimes.
    static constexpr Arrangement temple{{0.035F, 650, 13}, {{
        {"...h.e........j.......c.a.h..........", 880, 0.55F, 0.025F, 0.002F, 1.1F, 2.76F, 0.5F}}}};
    // A rumble, and drops of water.
    static constexpr Arrangement cellar{{0.06F, 110, 17}, {{
        {".h......j....h..........f....", 980, 0.47F, 0.06F, 0.001F, 0.035F, 1.5F, -0.6F},
        {".....c............a....", 740, 0.71F, 0.05F, 0.001F, 0.05F, 1.5F, 0.6F}}}};
    // A high wind, and ice that rings.
    static constexpr Arrangement glacier{{0.04F, 1100, 7}, {{
        {"..a........g.......l.......", 1320, 1.1F, 0.015F, 0.4F, 1.4F, 1.41F, 0.4F}}}};
    // Fans, the hum of the mains, and an instrument that beeps.
    static constexpr Arrangement station{{0.025F, 420, 29}, {{
        {"a", 100, 2, 0.04F, 1.5F, 6, 2, 0},
        {"...................h.h...............", 1046, 0.3F, 0.012F, 0.005F, 0.05F, 2, -0.6F}}}};
    // A furnace, and hammers far away.
    static constexpr Arrangement foundry{{0.06F, 170, 5}, {{
        {"a..a..a..............", 310, 0.45F, 0.04F, 0.002F, 0.18F, 3.4F, 0.6F},
        {"a....", 55, 0.9F, 0.07F, 0.04F, 0.5F, 2, -0.2F}}}};
    // Leaves, and two birds.
    static constexpr Arrangement garden{{0.022F, 1800, 8}, {{
        {"..........hjh.hjh..........................................fhjm......................", 2100, 0.09F, 0.02F, 0.008F, 0.035F, 2, -0.6F},
        {"...................e.a..................", 590, 0.29F, 0.025F, 0.03F, 0.1F, 2, 0.6F}}}};
    switch (theme) {
    case Theme::Keep: break;
    case Theme::Temple: return temple;
    case Theme::Cellar: return cellar;
    case Theme::Glacier: return glacier;
    case Theme::Station: return station;
    case Theme::Foundry: return foundry;
    case Theme::Garden: return garden;
    }
    return keep;
}

// clang-format on

} // namespace raymaze
