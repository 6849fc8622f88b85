#pragma once

#include "core/base/EnumNames.h"

namespace raymaze {

enum class Difficulty { Easy, Normal, Hard };

inline constexpr EnumNames<Difficulty, 3> difficultyNames{{"easy", "normal", "hard"}};
inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard};

/// Every number of the game that may be tuned. A run stores them, so tuning changes no stored run.
/// Lengths are in squares, and speeds in squares a second.
struct RobotsTuning {
    static RobotsTuning of(Difficulty difficulty);

    // Set by the difficulty.
    double robotSpeed = 0;
    int warningTicks = 0;
    int reloadTicks = 0;
    int boltDamage = 0;

    double chaseSpeedFactor = 2;
    int searchTicks = 720;
    double sightRange = 10;
    double boltSpeed = 4.5;
    int hitsToDestroy = 3;

    int shotCost = 8;
    int energyPerSecond = 15;
    int shieldCell = 35;
    int energyCell = 60;

    int robotScore = 100;
    int finishScore = 500;
    int scorePerShield = 5;
    int speedScore = 1000; ///< for running the shortest route without a stop

    /// How far beside a robot a shot may pass and still hit, for each square of distance.
    double aimAssist = 0;

    bool operator==(const RobotsTuning&) const = default;
};

} // namespace raymaze
