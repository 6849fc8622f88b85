#include "core/world/WalkTuning.h"

namespace raymaze {

WalkTuning WalkTuning::current()
{
    return {.speed = 3.0, .grip = 0.15};
}

} // namespace raymaze
