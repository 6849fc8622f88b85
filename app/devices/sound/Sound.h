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
    TurretWarns,
    HunterRuns,
    HunterWarns,
    Discharge,
    GuardWarns,
    ShotGlances,
    Append,
    Refused,
    Count, ///< not a sound
};
inline constexpr int soundCount = int(Sound::Count);

/// How a place sounds to the player. By default it is the player's own.
struct Bearing {
    enum class Side { Here, Ahead, Right, Behind, Left };

    /// Nothing is heard from further away than `range`.
    static Bearing of(Vec2 place, Vec2 listener, Vec2 forward, double range);

    float loudness = 1;
    float pan = 0; ///< -1 is left, 1 is right
    Side side = Side::Here;

    bool isHeard() const { return loudness > 0; }
};

/// In squares.
double rangeOf(Sound sound);
/// Names the sound and its direction. Empty for one that tells the player nothing new.
QString captionOf(Sound sound, Bearing::Side side);

} // namespace raymaze
