#pragma once

#include "core/maze/Theme.h"
#include "render/art/Model.h"

namespace raymaze {

/// The height at which every model of a prop, a gate or treasure stands.
inline constexpr float modelFloor = -0.94F;
inline constexpr Model::Finish goldFinish{0xf4c23a, 1};
inline constexpr Model::Finish darkFinish{0x15161c, 0.7F};
inline constexpr Model::Finish ivoryFinish{0xf6f0e2, 0.3F};

/// What the gates, signs and props of a theme are made of, so that they belong in it.
struct Finishes {
    Model::Finish stone;
    Model::Finish wood;
    Model::Finish metal;
    Model::Finish cloth;
    Model::Finish leaf;
    /// The flames and bulbs of its lamps.
    Model::Finish light;
    QRgb plaque = 0;
    QRgb lettering = 0;
};

constexpr Finishes finishesOf(Theme theme)
{
    constexpr Model::Finish flame{.colour = 0xffc765, .glows = true};
    constexpr Model::Finish coldLight{.colour = 0xa5ecff, .glows = true};
    constexpr Model::Finish green{0x4c9440, 0.15F};
    switch (theme) {
    case Theme::Keep: break;
    case Theme::Temple:
        return {{0xf2e6ca, 0.25F}, {0x94622f, 0.3F},  {0xd9ac4a, 0.9F},
                {0x1f7f8a, 0.1F},  {0x74924a, 0.15F}, flame,
                0xf0e4c6,          0x4a2c14};
    case Theme::Cellar:
        return {{0xa9a196, 0.1F}, {0x94643a, 0.2F},  {0x8d8f98, 0.6F},
                {0x33658a, 0.1F}, {0x6c8a44, 0.15F}, flame,
                0xdcc291,         0x35200e};
    case Theme::Glacier:
        return {{0xdff2ff, 0.9F}, {0x7d6a5e, 0.3F}, {0xc7cfda, 0.9F}, {0x4a4fae, 0.1F},
                {0x5c9c8c, 0.4F}, coldLight,        0x24345c,         0xe4f4ff};
    case Theme::Station:
        return {{0xdfe4ec, 0.6F}, {0x66748a, 0.5F}, {0xc7cfda, 0.9F}, {0xe08a2e, 0.2F}, green,
                coldLight,        0x0e2836,         0x8fe8ff};
    case Theme::Foundry:
        return {{0x968d88, 0.3F}, {0x7a5038, 0.3F},  {0xcf8548, 0.9F},
                {0x4f8a7c, 0.2F}, {0x7d8a48, 0.15F}, flame,
                0xe8be3c,         0x201a12};
    case Theme::Garden:
        return {
            {0xe6e2d4, 0.15F}, {0x9a6c3e, 0.2F}, {0x3f5a50, 0.6F}, {0xd8586e, 0.1F}, green, flame,
            0xf3ecd8,          0x2c4420};
    }
    return {{0xbfc3ca, 0.15F}, {0x84542e, 0.35F}, {0xd2a955, 0.9F}, {0xa02f3c, 0.1F}, green, flame,
            0xe0c27c,          0x38240c};
}

} // namespace raymaze
