#include "core/robots/RobotsTuning.h"

namespace raymaze {

RobotsTuning RobotsTuning::ofExpedition(Difficulty difficulty)
{
    const auto byDifficulty = [difficulty](auto easy, auto normal, auto hard) {
        return std::array{easy, normal, hard}[int(difficulty)];
    };
    RobotsTuning tuning = current(difficulty);
    tuning.warningTicks = byDifficulty(108, 84, 72);
    tuning.reloadTicks = byDifficulty(240, 192, 168);
    tuning.boltDamage = byDifficulty(5, 6, 6);
    tuning.damagePerFloor = byDifficulty(1.0, 1.625, 2.25);
    tuning.shieldCell = 20;
    tuning.energyPerSecond = 20;
    tuning.finishScore = 1000;
    tuning.speedScore = 5000;
    tuning.hunterSpeedFactor = byDifficulty(2.6, 2.3, 1.8);
    tuning.guardSpeedFactor = 0.6;
    tuning.weapons.at(int(Weapon::Blaster)).staggerTicks = 12;
    tuning.weapons.at(int(Weapon::Blaster)).knockback = 0.08;
    tuning.patrolRange = 3;
    tuning.alarmRange = 7;
    tuning.sidestepFactor = 0.6;
    tuning.mostWarnings = byDifficulty(2, 3, 3);
    tuning.mercyTicks = 60;
    tuning.floorRepair = 25;
    tuning.treasureScore = 200;
    return tuning;
}

} // namespace raymaze
