#include "render/art/FaceMood.h"

#include <array>

namespace raymaze {

// Each face differs from the one before in brightness, outline or a large feature, so that any two
// can be told apart even when they are small and grey.
const FaceMood& faceMood(int digit)
{
    using enum FaceMood::Eyes::Kind;
    static const std::array<FaceMood, 10> moods{{
        // Laughing.
        {{.width = 0.84,
          .chin = 0.95,
          .tilt = -7,
          .skin = 0xffcf9e,
          .hair = 0x9a5426,
          .blush = 0.6F},
         {0xfff6c8, 0xffcf5c, 0.5F, 0.8F},
         {.kind = Laughing, .browLift = 0.03},
         {.place = 0.36, .width = 0.42, .curve = 0.05, .gape = 0.34, .isLaughing = true}},
        // Friendly.
        {{.width = 0.81, .chin = 0.98, .skin = 0xf9c79b, .hair = 0x8a4b24, .blush = 0.35F},
         {0xc4e8f5, 0x6fb4dc, 0.55F, 0.72F},
         {.height = 0.115, .iris = 0.085, .browLift = 0.02},
         {.place = 0.43, .width = 0.33, .curve = 0.15, .gape = 0.015}},
        // Something is off.
        {{.tilt = 5, .skin = 0xe8bd98, .hair = 0x6c4023, .blush = 0.1F, .hollows = 0.1F},
         {0x93a193, 0x5a675f, 0.6F, 0.6F},
         {.glance = 0.07, .lid = 0.28, .browLift = -0.04},
         {.width = 0.2}},
        // Afraid.
        {{.width = 0.74,
          .chin = 1.02,
          .zoom = 0.66,
          .skin = 0xdcc2ac,
          .hair = 0x4f3524,
          .hollows = 0.3F},
         {0x56657c, 0x252d3d, 0.7F, 0.5F},
         {.width = 0.16, .height = 0.14, .iris = 0.06, .browLift = 0.14},
         {.place = 0.63, .width = 0.26, .curve = -0.14, .gape = 0.11, .teeth = 7}},
        // Sleepless.
        {{.width = 0.72,
          .chin = 1.08,
          .tilt = -14,
          .skin = 0xa9a898,
          .hair = 0x2e2a26,
          .hollows = 0.8F},
         {0x4a4d42, 0x1b1d19, 0.95F, 0.36F},
         {.iris = 0.055, .lid = 0.52, .browLift = 0.05},
         {.place = 0.62, .width = 0.16, .curve = -0.03, .gape = 0.05}},
        // The stare.
        {{.width = 0.76,
          .chin = 1.03,
          .zoom = 0.86,
          .skin = 0xe6e0d2,
          .hair = 0x1b1917,
          .hollows = 0.6F},
         {0x2a262a, 0x0d0b0d, 0.1F, 0.3F},
         {.width = 0.185, .height = 0.18, .iris = 0.022, .hasBrows = false},
         {.place = 0.4, .width = 0.52, .curve = 0.2, .gape = 0.012}},
        // The grin.
        {{.width = 0.75,
          .chin = 1.1,
          .tilt = 19,
          .zoom = 0.78,
          .skin = 0xb7bda4,
          .hair = 0x121410,
          .hollows = 0.9F},
         {0x18201a, 0x050706, -0.85F, 0.12F},
         {.width = 0.17,
          .height = 0.14,
          .iris = 0.026,
          .glance = -0.02,
          .lid = 0.14,
          .lopsided = 0.16,
          .hasBrows = false},
         {.place = 0.27, .width = 0.62, .curve = 0.22, .gape = 0.3, .teeth = 15}},
        // Hollow.
        {{.width = 0.6, .chin = 1.3, .zoom = 0.7, .skin = 0xdadde2, .hair = 0x0a0a0c, .hollows = 1},
         {0x131318, 0x020203, 0.45F, 0.1F},
         {.kind = Hollow, .width = 0.17, .height = 0.22, .iris = 0, .hasBrows = false},
         {.place = 0.76, .width = 0.15, .gape = 0.6, .isRound = true}},
        // Coming apart.
        {{.width = 0.7,
          .chin = 1.38,
          .tilt = -24,
          .zoom = 0.8,
          .skin = 0x9b8885,
          .hair = 0x070404,
          .hollows = 1},
         {0x2a0709, 0x030000, -0.55F, 0.05F},
         {.kind = Hollow,
          .width = 0.2,
          .height = 0.23,
          .iris = 0.02,
          .lopsided = 0.42,
          .hasBrows = false},
         {.place = 0.42, .width = 0.46, .curve = 0.08, .gape = 0.72, .teeth = 17}},
        // Too close, in the dark.
        {{.width = 0.86,
          .chin = 1.1,
          .tilt = 4,
          .zoom = 1.14,
          .skin = 0x4a1517,
          .hair = 0x020000,
          .hollows = 1},
         {0x0a0000, 0x000000, -1, 0},
         {.kind = Hollow,
          .width = 0.24,
          .height = 0.25,
          .iris = 0.034,
          .lopsided = -0.08,
          .hasBrows = false},
         {.place = 0.16, .width = 0.76, .curve = 0.4, .gape = 0.2, .teeth = 29}},
    }};
    return moods.at(digit);
}

} // namespace raymaze
