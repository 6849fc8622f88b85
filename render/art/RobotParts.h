#pragma once

#include "render/art/Model.h"
#include "render/art/RobotArt.h"

#include <QColor>

namespace raymaze {

// What the models of robots, bosses and weapons have in common.

inline constexpr Model::Finish gunmetal{0x49505e, 0.55F};
inline constexpr Model::Finish blackGlass{0x11151d, 0.9F};
inline constexpr Model::Finish chrome{0xb9c2cf, 0.9F};
inline constexpr QVector3D sideways(1, 0, 0);
inline constexpr QVector3D upright(0, 1, 0);
inline constexpr QVector3D lengthways(0, 0, 1);

constexpr QRgb shellColourOf(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Patroller: break;
    case RobotKind::Turret: return 0x8fa66a;
    case RobotKind::Hunter: return 0xd5483f;
    case RobotKind::Guard: return 0x6f7fc4;
    case RobotKind::Generator: return 0x9a6fd0;
    case RobotKind::Overseer:
        return 0xe8dcc0;
        // It is dark, so that it makes no flash as it rushes at the player.
    case RobotKind::Ram: return 0x74402c;
    case RobotKind::Hive: return 0x8a5cc4;
    }
    return 0xdfe4ec;
}

/// The finishes and the pose that a look gives to any kind of robot.
struct Styling {
    Styling(RobotKind kind, RobotLook look, bool isWreck)
        : isAlert(look != RobotLook::Calm)
        , isWarning(look == RobotLook::Warning)
        , isReeling(look == RobotLook::Hit)
    {
        const QRgb colour = shellColourOf(kind);
        shell = {isWreck ? QColor(colour).darker(260).rgb() : colour, isWreck ? 0.1F : 0.6F};
        const std::array<QRgb, 4> lamps{0x45c8ff, 0xff3b30, warningTint().rgb(), 0xffffff};
        lamp = isWreck ? blackGlass : Model::Finish{.colour = lamps[int(look)], .glows = true};
    }

    bool isAlert;
    bool isWarning;
    bool isReeling;
    Model::Finish shell;
    Model::Finish lamp;
};

} // namespace raymaze
