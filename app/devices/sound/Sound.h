#pragma once

#include "core/base/Geometry.h"

#include <QString>

namespace raymaze {

enum class Sound {
    Step,
    Key,
    Door,
    Locked,
    PortalHum, ///< loops
    Won,
    Lost,
    RobotWarns,
    RobotFires,
    RobotHit,
    RobotDestroyed,
    Shot,
    PlayerHit,
    Cell,
    Teleport,
    Gate,
    Switch,
    Barred,
    Treasure,
    Draught,
    SecretOpens,
    TurretWarns,
    HunterRuns,
    HunterWarns,
    Discharge,
    GuardWarns,
    ShotGlances,
    SpreadShot,
    LanceCharges,
    LanceShot,
    WeaponChanged,
    WeaponTaken,
    Dash,
    Spark,
    HitAbsorbed,
    GeneratorWarns,
    BossRoars,
    FanWarns,
    RingWarns,
    ChargeWarns,
    BeamWarns,
    Volley,
    Charge,
    Beam,
    Crash,
    BossFalls,
    ExitOpens,
    Append,
    Refused,
    Count, ///< not a sound
};
inline constexpr int soundCount = int(Sound::Count);

/// How loud a sound is for the player, and from which side it comes. The default is a sound at the
/// player's own position.
struct Bearing {
    enum class Side { Here, Ahead, Right, Behind, Left };

    /// Returns the bearing of a place for a listener. Nothing is heard from beyond `range`.
    static Bearing of(Vec2 place, Vec2 listener, Vec2 forward, double range);

    float loudness = 1;
    float pan = 0; ///< -1 is left, 1 is right
    Side side = Side::Here;
    /// A wall stands in between.
    bool isMuffled = false;

    bool isHeard() const { return loudness > 0; }
};

bool isWarning(Sound sound);
/// Checks whether a sound warns or shows the way. All others are effects.
bool isCue(Sound sound);
/// Returns how far a sound carries, in squares.
double rangeOf(Sound sound);
/// Returns the caption that names a sound and its direction. It is empty for a sound that tells the
/// player nothing new.
QString captionOf(Sound sound, Bearing::Side side);

} // namespace raymaze
