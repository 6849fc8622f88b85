#include "render/scenery/Props.h"

#include "core/robots/RobotsState.h"
#include "render/art/CombatArt.h"
#include "render/art/KeyArt.h"
#include "render/art/PortalArt.h"
#include "render/scenery/FrameTime.h"
#include "render/scenery/RobotProps.h"

#include <QColor>

namespace raymaze {
namespace {

void addPickup(Scene& scene, const SpriteImage& image, const QColor& tint, Vec2 position,
               double seconds)
{
    scene.sprites.push_back({.image = &image,
                             .position = position,
                             .elevation = 0.46 + 0.02 * std::sin(2 * seconds),
                             .size = 0.48,
                             .glow = 1,
                             .shadowRadius = 0.17});
    scene.lights.push_back({position, Colour::hex(tint.rgb()) * 0.6F, 3});
}

void addCell(Scene& scene, Supply supply, Vec2 position, double seconds)
{
    addPickup(scene, cellSprite(supply), supplyTint(supply), position, seconds);
}

void addPortal(Scene& scene, Vec2 position, double seconds)
{
    scene.sprites.push_back({.image = &portalSprite(seconds), .position = position, .glow = 1});
    scene.lights.push_back({position, Colour{0, 0.95F, 0.28F}, Light::maxReach});
}

} // namespace

void addProp(Scene& scene, SquareKind kind, Square square, double seconds)
{
    if (kind == SquareKind::Exit)
        addPortal(scene, square.centre(), seconds);
    else if (kind == SquareKind::Robot)
        addRobot(scene, {.position = square.centre()}, {}, {.tick = seconds * ticksPerSecond});
    else if (kind == SquareKind::ShieldCell || kind == SquareKind::EnergyCell)
        addCell(scene, kind == SquareKind::ShieldCell ? Supply::Shield : Supply::Energy,
                square.centre(), seconds);
    else if (const auto colour = keyColour(kind))
        addPickup(scene, keySprite(*colour), keyTint(*colour), square.centre(), seconds);
}

} // namespace raymaze
