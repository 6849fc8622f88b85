#pragma once

#include "core/maze/SquareKind.h"

namespace raymaze {

enum class Difficulty { Easy, Normal, Hard };

inline constexpr EnumNames<Difficulty, 3> difficultyNames{{"easy", "normal", "hard"}};
inline constexpr auto allDifficulties = difficultyNames.values();

/// Every number of the game that may be tuned. A run stores them, so tuning changes no stored run.
/// Lengths are in squares, and speeds in squares a second.
struct RobotsTuning {
    /// Returns the numbers for a new game.
    static RobotsTuning current(Difficulty difficulty);

    // These four depend on the difficulty.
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

    double turretSightRange = 0;
    int turretHits = 0;
    int burstGapTicks = 0;
    double hunterSpeedFactor = 0;
    int hunterHits = 0;
    double dischargeRange = 0;
    double guardSpeedFactor = 0;
    int guardHits = 0;
    double guardTurnSpeed = 0; ///< in degrees a second
    int guardExtraWarningTicks = 0;

    /// How far beside a robot a shot may pass and still hit, for each square of distance.
    double aimAssist = 0;

    /// Returns how many hits destroy a robot.
    int toughnessOf(RobotKind kind) const
    {
        switch (kind) {
        case RobotKind::Patroller: return hitsToDestroy;
        case RobotKind::Turret: return turretHits;
        case RobotKind::Hunter: return hunterHits;
        case RobotKind::Guard: return guardHits;
        }
        return {};
    }

    int warningTicksOf(RobotKind kind) const
    {
        return warningTicks + (kind == RobotKind::Guard ? guardExtraWarningTicks : 0);
    }
    double sightRangeOf(RobotKind kind) const
    {
        return kind == RobotKind::Turret ? turretSightRange : sightRange;
    }

    bool operator==(const RobotsTuning&) const = default;
};

} // namespace raymaze
