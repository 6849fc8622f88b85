#include "render/scenery/BossProps.h"

#include "core/robots/Bosses.h"
#include "render/art/CombatArt.h"
#include "render/art/RobotArt.h"
#include "render/scene/Scene.h"

#include <QColor>

namespace raymaze {
namespace {

void addDots(Scene& scene, const SpriteImage& dot, const Lane& lane, double size, float opacity)
{
    constexpr double spacing = 0.55;
    // They are counted from the lane's end, so that they lie still under a boss that charges.
    for (int step = 1; (step + 1.5) * spacing < lane.length; ++step)
        scene.sprites.push_back({.image = &dot,
                                 .position = lane.end() - lane.direction * (step * spacing),
                                 .elevation = 0,
                                 .size = size,
                                 .glow = 1,
                                 .opacity = opacity,
                                 .liesFlat = true});
}

void addBeam(Scene& scene, const Lane& lane)
{
    double along = 0.55;
    while (along < lane.length) {
        const Vec2 position = lane.from + lane.direction * along;
        // It thins near the camera, where it would otherwise blind.
        const double size =
            0.24 * std::clamp(length(position - scene.camera.position) / 4, 0.25, 1.0);
        scene.sprites.push_back({.image = &boltSprite(),
                                 .position = position,
                                 .elevation = 0.4,
                                 .size = size,
                                 .glow = 1});
        along += 0.4 * size;
    }
    scene.lights.push_back(
        {lane.end() - lane.direction * 0.2, Colour::hex(warningTint().rgb()) * 0.6F, 2});
}

} // namespace

void addBossEffects(Scene& scene, const RobotsState& state, const Robot& boss)
{
    // The marks are faint for as long as the aim still moves.
    const bool isAimed =
        boss.glowTicks == 0 || 2 * boss.glowTicks >= state.tuning.warningTicksOf(boss.kind);
    const float opacity = isAimed ? 1 : 0.5F;
    for (const Lane& lane : lanesOf(state, boss)) {
        if (boss.attack == BossAttack::Beam && boss.strikeTicks > 0) {
            addBeam(scene, lane);
            continue;
        }
        addDots(scene, laneSprite(), lane, 0.24, opacity);
        for (const double side : {-lane.halfWidth, lane.halfWidth}) {
            if (boss.attack == BossAttack::Charge)
                addDots(scene, laneSprite(),
                        {lane.from + rightOf(lane.direction) * side, lane.direction, lane.length},
                        0.24, opacity);
        }
    }
    for (const Robot& robot : state.robots) {
        const Vec2 way = robot.position - boss.position;
        if (robot.isAlive() && robot.isGeneratorOf(boss))
            addDots(scene, sparkSprite(SparkKind::Cold),
                    {boss.position, normalised(way), length(way)}, 0.4, 1);
    }
}

} // namespace raymaze
