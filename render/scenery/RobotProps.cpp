#include "render/scenery/RobotProps.h"

#include "core/base/Random.h"
#include "core/robots/RobotsState.h"
#include "render/art/CombatArt.h"
#include "render/art/RobotArt.h"
#include "render/scenery/Props.h"

#include <QColor>

namespace raymaze {
namespace {

// This is longer than the time between two shots, so that automatic fire does not make a robot
// flicker.
constexpr double reelingTicks = 36;
constexpr double recoveringTicks = 16;
constexpr double dyingTicks = 14;
constexpr double fallingTicks = 30;
constexpr double squaresAStep = 0.11;

RobotLook lookOf(const Robot& robot, double ticksSinceHit)
{
    // A boss does not reel from shots, but from its own crash.
    if (robot.isBoss() && robot.staggerTicks > 0)
        return RobotLook::Hit;
    // A hit never hides the warning.
    if (robot.glowTicks > 0 || robot.boltsLeft > 0 || robot.strikeTicks > 0)
        return RobotLook::Warning;
    if (!robot.isBoss() && robot.hitsTaken > 0 && ticksSinceHit < reelingTicks)
        return RobotLook::Hit;
    return robot.state == Robot::State::Patrol ? RobotLook::Calm : RobotLook::Alert;
}

/// Adds the pieces that fly from a destroyed robot, and then lie round its wreck.
void addDebris(Scene& scene, const Robot& robot, double ticksSinceHit, const FrameTime& moment)
{
    constexpr double flyingTicks = 66;
    constexpr double visibleRange = 14;
    const double distance = length(robot.position - scene.camera.position);
    if (distance > visibleRange)
        return;
    const RobotSprites sprites(robot.kind, scene);
    const double flown = moment.reducesMotion ? 1 : std::min(ticksSinceHit / flyingTicks, 1.0);
    Random random(RandomStream::Decoration, Seed(robot.lastHitTick));
    for (int piece = 0; piece < (robot.isBoss() ? 12 : 5); ++piece) {
        const Vec2 way = directionOfDegrees(random.within(0, 360));
        const double reach = robot.halfWidth() * random.within(1.4, 3);
        // In flight close by it is small, or the pieces would flash as they passed.
        const double size =
            (random.within(0.11, 0.17) + robot.halfWidth() / 6) *
            std::lerp(std::min(distance * distance / 16, 1.0), 1.0, std::pow(flown, 4));
        const double arc = random.within(0.5, 1.9) * flown * (1 - flown);
        scene.sprites.push_back({.image = sprites.debris(piece),
                                 .position = robot.position + way * (reach * flown),
                                 .elevation = std::lerp(0.5, size / 5, flown) + arc,
                                 .size = size,
                                 .glow = 0.2F});
    }
}

/// Adds a destroyed robot, which reels, comes apart, and then lies there.
void addDyingRobot(Scene& scene, const Robot& robot, double ticksSinceHit, const FrameTime& moment)
{
    const RobotSprites sprites(robot.kind, scene);
    const RobotSprites::Placing body = sprites.build().body;
    // No wreck may stand as high as the crosshair.
    const bool isLarge = robot.halfWidth() > Robot::radius;
    // It goes dark before it falls: close up, its bright stripes would flash as they passed.
    const bool isDark = moment.reducesMotion || ticksSinceHit > dyingTicks;
    const double fallen = moment.reducesMotion
                              ? 1
                              : std::clamp((ticksSinceHit - dyingTicks) / fallingTicks, 0.0, 1.0);
    scene.sprites.push_back(
        {.image = isDark ? sprites.wreck() : sprites.body(RobotLook::Hit),
         .position = robot.position,
         .elevation = std::lerp(body.elevation, isLarge ? 0.1 : body.size / 4, fallen * fallen),
         .size = body.size * (isDark ? std::lerp(0.85, isLarge ? 0.65 : 0.85, fallen) : 1),
         .glow = 0.3F,
         .shadowRadius = 1.3 * robot.halfWidth(),
         .sides = isDark ? 1 : sprites.build().sides,
         .facing = robot.facing});
    addDebris(scene, robot, ticksSinceHit, moment);
}

} // namespace

void addRobot(Scene& scene, const Robot& robot, const RobotsTuning& tuning, const FrameTime& moment)
{
    const double ticksSinceHit = std::max(moment.tick - robot.lastHitTick, 0.0);
    if (robot.state == Robot::State::Unbuilt) {
        // Asking for its sprites has them painted now, and not in the middle of the fight.
        RobotSprites(robot.kind, scene).wreck();
        return;
    }
    if (!robot.isAlive()) {
        addDyingRobot(scene, robot, ticksSinceHit, moment);
        return;
    }

    const RobotSprites sprites(robot.kind, scene);
    const RobotSprites::Build build = sprites.build();
    const RobotLook look = lookOf(robot, ticksSinceHit);
    const Vec2 standing = between(robot.positionBefore, robot.position, moment.shareOfTick);
    const Vec2 away = normalised(standing - scene.camera.position);
    // Close up, quick legs would flicker over much of the view, so there they blur.
    const double distance = length(standing - scene.camera.position);
    const bool blurs =
        distance < 3 && length(robot.position - robot.positionBefore) * ticksPerSecond > 1.3;
    const double steps = moment.reducesMotion || blurs ? 0 : robot.distanceWalked / squaresAStep;
    const double flinch =
        robot.hitsTaken > 0 && !moment.reducesMotion
            ? std::clamp(1 - (ticksSinceHit - reelingTicks) / recoveringTicks, 0.0, 1.0)
            : 0;
    const double elevation =
        build.body.elevation +
        (build.steps > 0 ? 0.008 * std::sin(std::numbers::pi * steps) + 0.03 * flinch : 0);
    const Vec2 position = standing + away * (0.1 * flinch);
    const double shadowRadius = 1.3 * robot.halfWidth();
    // The legs stand a little behind the body, so that it hides their tops.
    if (build.steps > 0)
        scene.sprites.push_back(
            {.image = sprites.legsAt(int(steps)),
             .position = position,
             .elevation = build.legs.elevation,
             .size = build.legs.size,
             .glow = 0.45F,
             .opacity = blurs ? float(std::max(distance - 2, 0.12)) : 1,
             .shadowRadius = shadowRadius,
             .sides = robotSides,
             .facing = robot.kind == RobotKind::Turret ? Vec2{1, 0} : robot.facing,
             .setBack = 0.005});
    scene.sprites.push_back(
        {.image = sprites.body(look),
         .position = position,
         .elevation = elevation,
         .size = build.body.size * (robot.isBoss() ? 1 : 1 - 0.08 * flinch),
         .glow = look == RobotLook::Warning && robot.strikeTicks == 0 ? 0.9F : 0.6F,
         .shadowRadius = build.steps > 0 ? 0 : shadowRadius,
         .sides = build.sides,
         .facing = robot.facing});
    if (robot.isShielded)
        scene.sprites.push_back({.image = &forceFieldSprite(),
                                 .position = position,
                                 .size = build.body.size,
                                 .glow = 1,
                                 .setBack = -0.01});
    if (robot.hitsTaken > 0) {
        const double damage = double(robot.hitsTaken) / tuning.toughnessOf(robot.kind);
        scene.sprites.push_back({.image = &sparkSprite(SparkKind::Smoke),
                                 .position = position + away * 0.05,
                                 .elevation = elevation + 0.26,
                                 .size = 0.2 + 0.3 * damage});
    }
    if (robot.frostTicks > 0)
        scene.sprites.push_back({.image = &sparkSprite(SparkKind::Cold),
                                 .position = position,
                                 .elevation = elevation,
                                 .size = std::max(build.body.size, 1.0),
                                 .glow = 1,
                                 .setBack = 0.02});
    if (look == RobotLook::Warning && robot.strikeTicks == 0) {
        const float charge = float(robot.glowTicks) / float(tuning.warningTicksOf(robot.kind) + 1);
        scene.lights.push_back(
            {position, Colour::hex(warningTint().rgb()) * (0.25F + 0.75F * charge), 3});
    }
}

void addBolt(Scene& scene, const Bolt& bolt, const RobotsTuning& tuning, const FrameTime& moment)
{
    const Vec2 position = bolt.position - bolt.direction * ((1 - moment.shareOfTick) *
                                                            tuning.boltSpeed / ticksPerSecond);
    // Near the camera a bolt shrinks and dims, or a volley would flash over much of the view.
    const double distance = length(position - scene.camera.position);
    const double share = std::min(distance / 2.5, 1.0);
    // It flies at chest height, so that one that comes straight on sinks out of the crosshair.
    scene.sprites.push_back({.image = &boltSprite(),
                             .position = position,
                             .elevation = 0.4,
                             .size = 0.2 * std::min(distance / 1.7, 1.0),
                             .glow = 1});
    // The lights of a whole volley would cost more than they show.
    if (!specOf(bolt.firedBy).isBoss)
        scene.lights.push_back(
            {position, Colour::hex(warningTint().rgb()) * float(0.6 * share * share), 2});
}

} // namespace raymaze
