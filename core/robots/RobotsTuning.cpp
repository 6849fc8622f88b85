#include "core/robots/RobotsTuning.h"

namespace raymaze {

RobotsTuning RobotsTuning::of(Difficulty difficulty)
{
    constexpr std::array<RobotsTuning, 3> table{{
        {.robotSpeed = 0.8, .warningTicks = 120, .reloadTicks = 300, .boltDamage = 10},
        {.robotSpeed = 1.1, .warningTicks = 84, .reloadTicks = 216, .boltDamage = 15},
        {.robotSpeed = 1.5, .warningTicks = 54, .reloadTicks = 144, .boltDamage = 25},
    }};
    return table[int(difficulty)];
}

} // namespace raymaze
