#pragma once

#include "core/base/Enums.h"

namespace raymaze {

/// What a player picks between the floors of an expedition.
enum class Upgrade {
    Pierce,
    Dash,
    Siphon,
    Interceptor,
    Chain,
    Counter,
    FirstStrike,
    Graze,
    Coil,
    Aegis,
    Ricochet,
    Frost,
    SecondWind,
    Frenzy
};

/// An upgrade's tunable numbers. Its row in specOf() says what they mean.
struct UpgradeStats {
    int amount = 0;
    double range = 0;
    int ticks = 0;

    bool operator==(const UpgradeStats&) const = default;
};

struct UpgradeSpec {
    const char* storedAs = nullptr;
    /// The values for a run that lacks them. Those that are 0 are not used.
    UpgradeStats stats;
};

constexpr UpgradeSpec specOf(Upgrade upgrade)
{
    switch (upgrade) {
    // A shot goes through a guard's shield, and on through so many robots.
    case Upgrade::Pierce: return {"pierce", {.amount = 2}};
    // The player can dart so far, unharmed, once in that time.
    case Upgrade::Dash: return {"dash", {.range = 2, .ticks = 180}};
    // A kill within the range gives so much shield.
    case Upgrade::Siphon: return {"siphon", {.amount = 2, .range = 3}};
    // A shot destroys the bolts that it passes within the range.
    case Upgrade::Interceptor: return {"interceptor", {.range = 0.3}};
    // A kill deals so many hits to the robots within the range.
    case Upgrade::Chain: return {"chain", {.amount = 2, .range = 3}};
    // A robot that is warning takes so many times the damage.
    case Upgrade::Counter: return {"counter", {.amount = 3}};
    // A shot after a rest of that time deals so many more hits.
    case Upgrade::FirstStrike: return {"firstStrike", {.amount = 3, .ticks = 120}};
    // Once in that time, a bolt that misses within the range gives so much to a shield below half,
    // and fills the energy.
    case Upgrade::Graze: return {"graze", {.amount = 2, .range = 0.8, .ticks = 360}};
    // Once in that time, the nearest small robot within the range takes so many hits.
    case Upgrade::Coil: return {"coil", {.amount = 1, .range = 2.5, .ticks = 180}};
    // Once in that time, a hit costs nothing.
    case Upgrade::Aegis: return {"aegis", {.ticks = 7200}};
    // A shot that meets a wall goes on to a robot within the range.
    case Upgrade::Ricochet: return {"ricochet", {.range = 3}};
    // A hit slows a robot, and those within the range of it, for that time.
    case Upgrade::Frost: return {"frost", {.range = 4, .ticks = 360}};
    // Once on each floor, a broken shield comes back with so much.
    case Upgrade::SecondWind: return {"secondWind", {.amount = 25}};
    // For that time after a kill, shots are free and so many per cent quicker.
    case Upgrade::Frenzy: return {"frenzy", {.amount = 60, .ticks = 360}};
    }
    return {};
}

constexpr const char* storedNameOfUpgrade(Upgrade upgrade)
{
    return specOf(upgrade).storedAs;
}

inline constexpr auto allUpgrades = enumValues<Upgrade, storedNameOfUpgrade>();
inline constexpr auto upgradeNames = enumNames<Upgrade, storedNameOfUpgrade>();

} // namespace raymaze
