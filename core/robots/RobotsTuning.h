#pragma once

#include "core/maze/SquareKind.h"
#include "core/maze/Weapon.h"
#include "core/robots/Upgrade.h"

namespace raymaze {

enum class Difficulty { Easy, Normal, Hard };

inline constexpr EnumNames<Difficulty, 3> difficultyNames{{"easy", "normal", "hard"}};
inline constexpr auto allDifficulties = difficultyNames.values();

struct WeaponStats {
    int cost = 0;
    /// The time from one shot to the next, and from the trigger to the shot.
    int restTicks = 0;
    int chargeTicks = 0;
    /// Of each pellet, in hits.
    int damage = 1;
    int pellets = 1;
    double degreesBetweenPellets = 0;
    double range = 2000;
    /// Through how many robots a shot goes on. One that does so also goes through a guard's shield.
    int robotsPierced = 0;
    /// How long a hit stops a robot that is no boss, and how far it throws a light one.
    int staggerTicks = 0;
    double knockback = 0;

    bool operator==(const WeaponStats&) const = default;
};

struct BossStats {
    int hits = 0;
    double speed = 0;
    double turnSpeed = 0; ///< in degrees a second
    /// The time between two attacks in its first phase.
    int restTicks = 0;

    bool operator==(const BossStats&) const = default;
};

/// Every number of the game that may be tuned. A run stores them, so tuning changes no stored run.
/// Lengths are in squares, and speeds in squares a second.
struct RobotsTuning {
    /// Returns the numbers for a new game.
    static RobotsTuning current(Difficulty difficulty);
    /// Returns the numbers for a new expedition, on which one shield has to last.
    static RobotsTuning ofExpedition(Difficulty difficulty);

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

    int energyPerSecond = 0;
    int shieldCell = 0;
    int energyCell = 0;

    int robotScore = 0;
    int finishScore = 0;
    int scorePerShield = 0;
    /// For running the shortest route without a stop or, where the fight counts, for a perfect one.
    int speedScore = 0;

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
    /// Hits cost no shield.
    bool noDamage = false;

    // A run that lacks one of the numbers below gets the value that stands here. So these never
    // change: tune them in current() and ofExpedition().

    std::array<WeaponStats, allWeapons.size()> weapons{{{.cost = 8, .restTicks = 30},
                                                        {.cost = 16,
                                                         .restTicks = 72,
                                                         .pellets = 7,
                                                         .degreesBetweenPellets = 4,
                                                         .range = 5,
                                                         .staggerTicks = 60,
                                                         .knockback = 0.15},
                                                        {.cost = 28,
                                                         .restTicks = 60,
                                                         .chargeTicks = 72,
                                                         .damage = 5,
                                                         .robotsPierced = 9,
                                                         .staggerTicks = 60}}};
    int weaponChangeTicks = 24;
    std::array<UpgradeStats, allUpgrades.size()> upgrades = [] {
        std::array<UpgradeStats, allUpgrades.size()> table;
        for (const Upgrade upgrade : allUpgrades)
            table.at(int(upgrade)) = specOf(upgrade).stats;
        return table;
    }();

    std::array<BossStats, allBosses.size()> bosses{
        {{.hits = 75, .speed = 1.2, .turnSpeed = 180, .restTicks = 200},
         {.hits = 75, .speed = 0.7, .turnSpeed = 140, .restTicks = 110},
         {.hits = 105, .turnSpeed = 180, .restTicks = 220}}};
    double bossWakingRange = 7;
    int bossExtraWarningTicks = 60;
    /// After a boss has hit, nothing harms the player for this long.
    int bossMercyTicks = 72;
    double chargeSpeed = 9;
    int dazeTicks = 340;
    double beamTurnSpeed = 20; ///< in degrees a second
    int beamTicks = 280;
    int generatorHits = 10;
    int buildTicks = 600;
    /// A generator shields a hive from within so many steps over bare floor.
    int generatorSteps = 14;

    // These make robots fight as a group, and fairly. With 0, each is without effect.

    /// A patrol stays within so many steps of where it started.
    int patrolRange = 0;
    /// A robot that sees the player calls those within this range.
    double alarmRange = 0;
    /// The speed at which a patroller steps aside while it reloads, as a share of its own.
    double sidestepFactor = 0;
    /// No more robots than this warn at once.
    int mostWarnings = 0;
    /// After any hit, nothing harms the player for this long.
    int mercyTicks = 0;
    /// How much more a hit costs on each floor than on the one before.
    double damagePerFloor = 0;
    /// The shield that comes back at the end of a floor, times the share of its robots that fell.
    int floorRepair = 0;
    int treasureScore = 0;

    const WeaponStats& of(Weapon weapon) const { return weapons.at(int(weapon)); }
    const UpgradeStats& of(Upgrade upgrade) const { return upgrades.at(int(upgrade)); }
    const BossStats& of(Boss boss) const { return bosses.at(int(boss)); }

    /// Returns how many hits destroy a robot.
    int toughnessOf(RobotKind kind) const
    {
        switch (kind) {
        case RobotKind::Patroller: return hitsToDestroy;
        case RobotKind::Turret: return turretHits;
        case RobotKind::Hunter: return hunterHits;
        case RobotKind::Guard: return guardHits;
        case RobotKind::Generator: return generatorHits;
        case RobotKind::Overseer:
        case RobotKind::Ram:
        case RobotKind::Hive: return of(bossOf(kind)).hits;
        }
        return {};
    }

    int warningTicksOf(RobotKind kind) const
    {
        if (specOf(kind).isBoss)
            return warningTicks + bossExtraWarningTicks;
        return warningTicks + (kind == RobotKind::Guard ? guardExtraWarningTicks : 0);
    }
    double sightRangeOf(RobotKind kind) const
    {
        return kind == RobotKind::Turret ? turretSightRange : sightRange;
    }

    bool operator==(const RobotsTuning&) const = default;
};

} // namespace raymaze
