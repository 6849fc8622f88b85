#include "render/scenery/RobotProps.h"

#include "core/robots/RobotsState.h"
#include "render/art/CombatArt.h"
#include "render/art/RobotArt.h"
#include "render/scenery/FrameTime.h"

#include <QColor>

namespace raymaze {
namespace {

// Longer than the time between two shots, so that automatic fire does not make a robot flicker.
constexpr double reelingTicks = 36;
constexpr double fallingTicks = 40;
constexpr double wreckElevation = 0.12;

RobotLook lookOf(const Robot& robot, double ticksSinceHit)
{
    if (!robot.isAlive())
        return RobotLook::Wreck;
    // A hit never hides the warning, which shows new cracks instead.
    if (robot.glowTicks > 0)
        return RobotLook::Warning;
    if (robot.hitsTaken > 0 && ticksSinceHit < reelingTicks)
        return RobotLook::Hit;
    return robot.state == Robot::State::Patrol ? RobotLook::Calm : RobotLook::Alert;
}

} // namespace

void addRobot(Scene& scene, const Robot& robot, const RobotsTuning& tuning, const FrameTime& moment)
{
    const double ticksSinceHit = std::max(moment.tick - robot.lastHitTick, 0.0);
    const RobotLook look = lookOf(robot, ticksSinceHit);
    const float charge = float(robot.glowTicks) / float(tuning.warningTicks + 1);
    const Vec2 position = between(robot.positionBefore, robot.position, moment.shareOfTick);

    double elevation = 0.5 + 0.012 * std::sin(3 * moment.animationSeconds());
    if (look == RobotLook::Wreck) {
        const double fallen =
            moment.reducesMotion ? 1 : std::min(ticksSinceHit / fallingTicks, 1.0);
        elevation = std::lerp(0.5, wreckElevation, fallen * fallen);
    }
    scene.sprites.push_back(
        {.image = &robotSprite(look, int(charge * robotWarningSteps), robot.hitsTaken),
         .position = position,
         .elevation = elevation,
         .size = Robot::radius * robotSpriteRadii,
         .glow = look == RobotLook::Warning ? 0.9F : 0.55F,
         .shadowRadius = 0.26});
    if (look == RobotLook::Warning)
        scene.lights.push_back(
            {position, Colour::hex(warningTint().rgb()) * (0.25F + 0.75F * charge), 3});
}

void addBolt(Scene& scene, const Bolt& bolt, const RobotsTuning& tuning, const FrameTime& moment)
{
    const Vec2 position = bolt.position - bolt.direction * ((1 - moment.shareOfTick) *
                                                            tuning.boltSpeed / ticksPerSecond);
    // At the last it shrinks and dims, or a volley would flash over much of the view.
    const double distance = length(position - scene.camera.position);
    const double share = std::min(distance / 2.5, 1.0);
    // At chest height, so that one that comes straight on sinks out of the crosshair as it nears.
    scene.sprites.push_back({.image = &boltSprite(),
                             .position = position,
                             .elevation = 0.4,
                             .size = 0.2 * std::min(distance / 1.7, 1.0),
                             .glow = 1});
    scene.lights.push_back(
        {position, Colour::hex(warningTint().rgb()) * float(0.6 * share * share), 2});
}

} // namespace raymaze
