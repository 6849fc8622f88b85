#pragma once

#include "core/robots/Robot.h"

namespace raymaze {

/// Something that happened in a tick of Robots, for the shell to turn into sound and captions.
struct RobotsEvent {
    enum class Kind {
        WeaponCharges,
        WeaponFires,
        ShotHitWall, ///< or came to the end of its range
        ShotHitRobot,
        ShotGlances, ///< off armour
        RobotDestroyed,
        OutOfEnergy,
        RobotWarns,
        RobotFires,
        HunterRuns,
        HunterDischarges,
        HunterBuilt,
        BoltHitWall,
        PlayerHit, ///< its position is on the side that the hit came from
        ShieldCellTaken,
        EnergyCellTaken,
        WeaponTaken,
        WeaponChanged,
        BossWakes,
        BossWarns,
        BossStrikes,
        BossCrashes,
        BossPhaseBegins,
        HiveExposed,
        ExitOpens,
        Dashed,
        Grazed,
        CoilStrikes,
        HitAbsorbed,
        SecondWindTaken,
        FloorFinished,
    };

    Kind kind;
    Vec2 position;
    RobotKind robot = RobotKind::Patroller; ///< the robot that acts or is shot, if any
    /// Where a shot set out, and whether that was a wall or a wreck and not the gun.
    Vec2 origin;
    bool isIndirect = false;
    BossAttack attack = BossAttack::Fan;
};

using RobotsEvents = std::vector<RobotsEvent>;

} // namespace raymaze
