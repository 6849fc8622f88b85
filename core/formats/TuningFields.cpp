#include "core/formats/TuningFields.h"

#include "core/formats/JsonFields.h"
#include "core/formats/JsonWriter.h"
#include "core/run/Run.h"

namespace raymaze {
namespace {

/// How one tunable number is stored.
struct Tunable {
    const char* name;
    // The range that the simulation copes with.
    double lowest;
    double highest;
    /// The value to use if a file lacks the number, whatever the game's default is now. Never
    /// change these. A new number gets the value under which old runs play as they did.
    double frozen;
};

/// Visits each tunable number of the start's game.
template <typename Start, typename Visitor>
void forEachTunable(Start& start, Visitor visit)
{
    visit(start.walking.speed, {"walkSpeed", 0.1, 12, 3.0});
    visit(start.walking.grip, {"grip", 0.01, 1, 0.15});
    if (!specOf(start.maze->mode).hasRobots)
        return;

    const auto byDifficulty = [&start](double easy, double normal, double hard) {
        return std::array{easy, normal, hard}[int(start.difficulty)];
    };
    auto& robots = start.robots;
    visit(robots.robotSpeed, {"robotSpeed", 0, 12, byDifficulty(0.8, 1.1, 1.5)});
    visit(robots.warningTicks, {"warningTicks", 1, 10'000, byDifficulty(120, 84, 54)});
    visit(robots.reloadTicks, {"reloadTicks", 1, 10'000, byDifficulty(300, 216, 144)});
    visit(robots.boltDamage, {"boltDamage", 0, 100, byDifficulty(10, 15, 25)});
    visit(robots.chaseSpeedFactor, {"chaseSpeedFactor", 1, 4, 2});
    visit(robots.searchTicks, {"searchTicks", 1, 10'000, 720});
    visit(robots.sightRange, {"sightRange", 1, 30, 10});
    visit(robots.boltSpeed, {"boltSpeed", 1, 30, 4.5});
    visit(robots.hitsToDestroy, {"hitsToDestroy", 1, 100, 3});

    visit(robots.energyPerSecond, {"energyPerSecond", 0, 1000, 15});
    visit(robots.shieldCell, {"shieldCell", 0, 100, 35});
    visit(robots.energyCell, {"energyCell", 0, 100, 60});
    visit(robots.robotScore, {"robotScore", 0, 10'000, 100});
    visit(robots.finishScore, {"finishScore", 0, 10'000, 500});
    visit(robots.scorePerShield, {"scorePerShield", 0, 10'000, 5});
    visit(robots.speedScore, {"speedScore", 0, 10'000, 1000});
    visit(robots.turretSightRange, {"turretSightRange", 1, 30, 14});
    visit(robots.turretHits, {"turretHits", 1, 100, 4});
    visit(robots.burstGapTicks, {"burstGapTicks", 1, 10'000, 20});
    visit(robots.hunterSpeedFactor, {"hunterSpeedFactor", 0, 4, 1.8});
    visit(robots.hunterHits, {"hunterHits", 1, 100, 1});
    visit(robots.dischargeRange, {"dischargeRange", 1, 10, 1.6});
    visit(robots.guardSpeedFactor, {"guardSpeedFactor", 0, 4, 0.25});
    visit(robots.guardHits, {"guardHits", 1, 100, 5});
    visit(robots.guardTurnSpeed, {"guardTurnSpeed", 1, 1000, 50});
    visit(robots.guardExtraWarningTicks, {"guardExtraWarningTicks", 0, 10'000, 48});
}

/// Visits the numbers whose frozen values are the defaults of RobotsTuning, each with its name and
/// its range.
template <typename Tuning, typename Visitor>
void forEachLaterTunable(Tuning& tuning, Visitor visit)
{
    for (const Weapon weapon : allWeapons) {
        auto& stats = tuning.weapons.at(int(weapon));
        const QString name = weaponNames.of(weapon);
        visit(stats.cost, weapon == Weapon::Blaster ? "shotCost" : name + "Cost", 0, 100);
        visit(stats.restTicks, name + "RestTicks", 1, 10'000);
        visit(stats.chargeTicks, name + "ChargeTicks", 0, 10'000);
        visit(stats.damage, name + "Damage", 1, 100);
        visit(stats.pellets, name + "Pellets", 1, 25);
        visit(stats.degreesBetweenPellets, name + "DegreesBetweenPellets", 0, 15);
        visit(stats.range, name + "Range", 1, 2000);
        visit(stats.robotsPierced, name + "RobotsPierced", 0, 100);
        visit(stats.staggerTicks, name + "StaggerTicks", 0, 10'000);
        visit(stats.knockback, name + "Knockback", 0, 2);
    }
    visit(tuning.weaponChangeTicks, "weaponChangeTicks", 0, 10'000);
    for (const Upgrade upgrade : allUpgrades) {
        auto& stats = tuning.upgrades.at(int(upgrade));
        const QString name = upgradeNames.of(upgrade);
        const UpgradeStats used = specOf(upgrade).stats;
        if (used.amount > 0)
            visit(stats.amount, name + "Amount", 0, 100);
        if (used.range > 0)
            visit(stats.range, name + "Range", 0, 8);
        if (used.ticks > 0)
            visit(stats.ticks, name + "Ticks", 1, 100'000);
    }
    for (const Boss boss : allBosses) {
        auto& stats = tuning.bosses.at(int(boss));
        const QString name = bossNames.of(boss);
        visit(stats.hits, name + "Hits", 1, 10'000);
        visit(stats.speed, name + "Speed", 0, 12);
        visit(stats.turnSpeed, name + "TurnSpeed", 1, 1000);
        visit(stats.restTicks, name + "RestTicks", 1, 10'000);
    }
    visit(tuning.bossWakingRange, "bossWakingRange", 1, 30);
    visit(tuning.bossExtraWarningTicks, "bossExtraWarningTicks", 0, 10'000);
    visit(tuning.bossMercyTicks, "bossMercyTicks", 0, 10'000);
    visit(tuning.chargeSpeed, "chargeSpeed", 1, 30);
    visit(tuning.dazeTicks, "dazeTicks", 1, 10'000);
    visit(tuning.beamTurnSpeed, "beamTurnSpeed", 0, 1000);
    visit(tuning.beamTicks, "beamTicks", 1, 10'000);
    visit(tuning.generatorHits, "generatorHits", 1, 10'000);
    visit(tuning.buildTicks, "buildTicks", 1, 10'000);
    visit(tuning.generatorSteps, "generatorSteps", 0, 30);
    visit(tuning.patrolRange, "patrolRange", 0, 100);
    visit(tuning.alarmRange, "alarmRange", 0, 30);
    visit(tuning.sidestepFactor, "sidestepFactor", 0, 4);
    visit(tuning.mostWarnings, "mostWarnings", 0, 100);
    visit(tuning.mercyTicks, "mercyTicks", 0, 10'000);
    visit(tuning.damagePerFloor, "damagePerFloor", 0, 100);
    visit(tuning.floorRepair, "floorRepair", 0, 100);
    visit(tuning.treasureScore, "treasureScore", 0, 10'000);
}

/// Leaves the value as it is if the file lacks it.
template <typename Number>
void readTunable(JsonFields& fields, Number& value, const QString& name, double lowest,
                 double highest)
{
    if (!fields.has(name))
        return;
    if constexpr (std::is_integral_v<Number>)
        value = Number(fields.wholeNumber(name, qint64(lowest), qint64(highest)));
    else
        value = fields.number(name, lowest, highest);
}

} // namespace

void readTuning(JsonFields& fields, RunStart& start)
{
    start.robots = {};
    forEachTunable(start, [&]<typename Number>(Number& value, const Tunable& stored) {
        value = Number(stored.frozen);
        readTunable(fields, value, stored.name, stored.lowest, stored.highest);
    });
    if (specOf(start.maze->mode).hasRobots)
        forEachLaterTunable(start.robots,
                            [&](auto& value, const QString& name, double lowest, double highest) {
                                readTunable(fields, value, name, lowest, highest);
                            });
}

void writeTuning(JsonWriter& file, const RunStart& start)
{
    forEachTunable(start,
                   [&](double value, const Tunable& stored) { file.add(stored.name, value); });
    if (specOf(start.maze->mode).hasRobots)
        forEachLaterTunable(start.robots, [&](double value, const QString& name, double, double) {
            file.add(name, value);
        });
}

} // namespace raymaze
