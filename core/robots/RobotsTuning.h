#pragma once

#include "core/base/EnumNames.h"

namespace raymaze {

enum class Difficulty { Easy, Normal, Hard };

inline constexpr EnumNames<Difficulty, 3> difficultyNames{{"easy", "normal", "hard"}};
inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard};

/// Every number of the game that may be tuned. A run stores them, so tuning changes no stored run.
/// Lengths are in squares, and speeds in squares a second.
struct RobotsTuning {
    /// What a new game is played with.
    static RobotsTuning current(Difficulty difficulty);

    // Set by the difficulty.
    double robotSpeed = 0;
    int warningTicks = 0;
    int reloadTicks = 0;
    int boltDamage = 0;

    double chaseSpeedFactor = 0;
    int searchTicks = 0;
    double sightRange = 0;
    double boltSpeed = 0;
    int hitsToDestroy = 0;

    int shotCost = 0;
    int energyPerSecond = 0;
    int shieldCell = 0;
    int energyCell = 0;

    int robotScore = 0;
    int finishScore = 0;
    int scorePerShield = 0;
    int speedScore = 0; ///< for running the shortest route without a stop

    /// How far beside a robot a shot may pass and still hit, for each square of distance.
    double aimAssist = 0;

    bool operator==(const RobotsTuning&) const = default;
};

} // namespace raymaze
