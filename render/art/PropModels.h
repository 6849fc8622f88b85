#pragma once

#include "core/maze/Prop.h"
#include "render/art/Finishes.h"

namespace raymaze {

/// A prop, and how it stands in a scene.
struct PropDesign {
    void (*build)(Model& model, const Finishes& finishes);
    /// The side of its sprite, in squares.
    double size;
    /// The side from which it looks best.
    float degreesRound = 25;
    bool givesLight = false;
    /// The side of its sprite under a sky, if it is taller than the walls there.
    double sizeUnderSky = 0;
};

PropDesign designOf(Prop prop);

Model treasureModel(const Finishes& finishes);

} // namespace raymaze
