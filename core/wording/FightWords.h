#pragma once

#include "core/maze/RobotKind.h"
#include "core/maze/Weapon.h"
#include "core/robots/Upgrade.h"

#include <QCoreApplication>

namespace raymaze {

struct RobotsTuning;

/// The names of robots and upgrades, and what a player should know of them and of the weapons.
class FightWords {
    Q_DECLARE_TR_FUNCTIONS(FightWords)

public:
    static QString name(RobotKind kind);
    /// Says in a sentence or two how to deal with a kind of robot.
    static QString lesson(RobotKind kind);
    static QString use(Weapon weapon);
    static QString name(Upgrade upgrade);
    /// Returns a line that names the upgrades that were taken.
    static QString list(const std::vector<Upgrade>& upgrades);
    static QString effect(Upgrade upgrade, const RobotsTuning& tuning);
};

} // namespace raymaze
