#pragma once

#include "core/base/Enums.h"

#include <cstdint>

namespace raymaze {

enum class RobotKind : std::uint8_t {
    Patroller,
    Turret,
    Hunter,
    Guard,
    Generator,
    Overseer,
    Ram,
    Hive
};

/// What never changes about a kind of robot. Its tunable numbers are in RobotsTuning.
struct RobotSpec {
    /// Of its body, in squares. No robot is too wide for a corridor.
    double radius = 0;
    /// How far beside its middle a shot still hits.
    double halfWidth = 0;
    /// It is not pushed aside.
    bool isHeavy = false;
    /// It never leaves its square.
    bool isFixed = false;
    /// The exit stays shut while it stands.
    bool sealsExit = false;
    bool isBoss = false;
};

constexpr RobotSpec specOf(RobotKind kind)
{
    constexpr RobotSpec boss{
        .radius = 0.48, .halfWidth = 0.6, .isHeavy = true, .sealsExit = true, .isBoss = true};
    switch (kind) {
    case RobotKind::Patroller:
    case RobotKind::Hunter: return {.radius = 0.2, .halfWidth = 0.2};
    case RobotKind::Turret:
        return {.radius = 0.2, .halfWidth = 0.2, .isHeavy = true, .isFixed = true};
    case RobotKind::Guard: return {.radius = 0.4, .halfWidth = 0.4, .isHeavy = true};
    case RobotKind::Generator:
        return {
            .radius = 0.35, .halfWidth = 0.35, .isHeavy = true, .isFixed = true, .sealsExit = true};
    case RobotKind::Overseer:
    case RobotKind::Ram: return boss;
    case RobotKind::Hive: {
        RobotSpec hive = boss;
        hive.isFixed = true;
        return hive;
    }
    }
    return {};
}

/// The robots that an author places as a boss. They are the last kinds of robot, in this order.
enum class Boss : std::uint8_t { Overseer, Ram, Hive };
inline constexpr EnumNames<Boss, 3> bossNames{{"overseer", "ram", "hive"}};
inline constexpr auto allBosses = bossNames.values();

constexpr RobotKind robotKindOf(Boss boss)
{
    return RobotKind(int(RobotKind::Overseer) + int(boss));
}

/// The kind must be that of a boss.
constexpr Boss bossOf(RobotKind kind)
{
    return Boss(int(kind) - int(RobotKind::Overseer));
}

} // namespace raymaze
