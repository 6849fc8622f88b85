#include "core/robots/RobotsTuning.h"

namespace raymaze {

RobotsTuning RobotsTuning::current(Difficulty difficulty)
{
    const auto byDifficulty = [difficulty](auto easy, auto normal, auto hard) {
        return std::array{easy, normal, hard}[int(difficulty)];
    };
    return {.robotSpeed = byDifficulty(0.8, 1.1, 1.5),
            .warningTicks = byDifficulty(120, 84, 54),
            .reloadTicks = byDifficulty(300, 216, 144),
            .boltDamage = byDifficulty(10, 15, 25),
            .chaseSpeedFactor = 2,
            .searchTicks = 720,
            .sightRange = 10,
            .boltSpeed = 4.5,
            .hitsToDestroy = 3,

            .energyPerSecond = 15,
            .shieldCell = 35,
            .energyCell = 60,
            .robotScore = 100,
            .finishScore = 500,
            .scorePerShield = 5,
            .speedScore = 1000,
            .turretSightRange = 14,
            .turretHits = 4,
            .burstGapTicks = 20,
            .hunterSpeedFactor = 1.8,
            .hunterHits = 1,
            .dischargeRange = 1.6,
            .guardSpeedFactor = 0.25,
            .guardHits = 5,
            .guardTurnSpeed = 50,
            .guardExtraWarningTicks = 48};
}

} // namespace raymaze
