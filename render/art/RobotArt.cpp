#include "render/art/RobotArt.h"

#include "render/art/RobotModels.h"

#include <QColor>

namespace raymaze {

namespace {

RobotSprites drawRobot(RobotKind kind, RobotSprites::Placing body, RobotSprites::Placing legs)
{
    std::vector<Model> bodies;
    for (const RobotLook look :
         {RobotLook::Calm, RobotLook::Alert, RobotLook::Warning, RobotLook::Hit})
        bodies.push_back(robotBody(kind, look));
    std::vector<Model> steps(kind == RobotKind::Turret ? 1 : stepsOfAWalk);
    for (int step = 0; step < std::ssize(steps); ++step)
        steps[step] = robotLegs(kind, step);
    constexpr int size = SpriteImage::softSize;
    return {spritesOf(bodies, robotSides, size), spritesOf(steps, robotSides, size / 2),
            SpriteImage(robotWreck(kind).picture(25, size)), body, legs};
}

template <RobotKind kind>
const RobotSprites& drawnOnce(RobotSprites::Placing body, RobotSprites::Placing legs)
{
    static const RobotSprites sprites = drawRobot(kind, body, legs);
    return sprites;
}

} // namespace

QColor warningTint()
{
    return {0xff, 0x8a, 0x1e};
}

const RobotSprites& spritesOf(RobotKind kind)
{
    switch (kind) {
    case RobotKind::Patroller: break;
    case RobotKind::Turret: return drawnOnce<RobotKind::Turret>({0.62, 0.52}, {0.46, 0.22});
    case RobotKind::Hunter: return drawnOnce<RobotKind::Hunter>({0.62, 0.44}, {0.6, 0.27});
    case RobotKind::Guard: return drawnOnce<RobotKind::Guard>({0.98, 0.53}, {0.56, 0.2});
    }
    return drawnOnce<RobotKind::Patroller>({0.62, 0.53}, {0.42, 0.2});
}

} // namespace raymaze
