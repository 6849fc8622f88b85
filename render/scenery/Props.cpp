#include "render/scenery/Props.h"

#include "core/robots/RobotsState.h"
#include "render/art/CombatArt.h"
#include "render/art/MechanismArt.h"
#include "render/art/PickupArt.h"
#include "render/scenery/RobotProps.h"

#include <QColor>

namespace raymaze {
namespace {

void addPickup(Scene& scene, const SpriteImage* image, const QColor& tint, Vec2 position,
               double seconds)
{
    scene.sprites.push_back({.image = image,
                             .position = position,
                             .elevation = 0.46 + 0.02 * std::sin(2 * seconds),
                             .size = 0.48,
                             .glow = 1,
                             .shadowRadius = 0.17});
    scene.lights.push_back({position, Colour::hex(tint.rgb()) * 0.6F, 3});
}

void addKey(Scene& scene, KeyColour colour, Vec2 position, double seconds)
{
    addPickup(scene, keySprite(colour, scene), keyTint(colour), position, seconds);
}

void addCell(Scene& scene, Supply supply, Vec2 position, double seconds)
{
    addPickup(scene, cellSprite(supply, scene), supplyTint(supply), position, seconds);
}

void addPortal(Scene& scene, Vec2 position, double seconds)
{
    scene.sprites.push_back(
        {.image = portalSprite(seconds, scene), .position = position, .glow = 1});
    scene.lights.push_back({position, Colour{0, 0.95F, 0.28F}, Light::maxReach});
}

void addTeleporter(Scene& scene, SquareKind kind, Vec2 position)
{
    scene.sprites.push_back(
        {.image = &teleporterSprite(kind), .position = position, .glow = 1, .fadesNearby = true});
    scene.lights.push_back({position, Colour::hex(teleporterTint(kind).rgb()) * 0.6F, 3});
}

void addGate(Scene& scene, Direction direction, Vec2 position)
{
    scene.sprites.push_back({.image = gateSprites(),
                             .position = position,
                             .elevation = 0.66,
                             .size = 0.3,
                             .glow = 1,
                             .sides = 4,
                             .facing = vectorOf(direction),
                             .fadesNearby = true});
}

void addSwitch(Scene& scene, Barriers barriers, Vec2 position)
{
    scene.sprites.push_back({.image = &leverSprite(barriers),
                             .position = position,
                             .elevation = 0.27,
                             .size = 0.58,
                             .glow = 0.7F,
                             .fadesNearby = true});
    scene.lights.push_back({position, Colour::hex(switchTint().rgb()) * 0.45F, 2.5F});
}

} // namespace

void addProp(Scene& scene, SquareKind kind, Square square, double seconds, Barriers barriers)
{
    const Vec2 centre = square.centre();
    switch (kind) {
    case SquareKind::Exit: addPortal(scene, centre, seconds); break;
    case SquareKind::RedKey:
    case SquareKind::BlueKey:
    case SquareKind::YellowKey: addKey(scene, keyColour(kind).value(), centre, seconds); break;
    case SquareKind::Robot:
    case SquareKind::Turret:
    case SquareKind::Hunter:
    case SquareKind::Guard:
        addRobot(scene, {.position = centre, .kind = specOf(kind).robot.value(), .facing = {-1, 0}},
                 {}, {.tick = seconds * ticksPerSecond});
        break;
    case SquareKind::TeleporterX:
    case SquareKind::TeleporterY:
    case SquareKind::TeleporterZ: addTeleporter(scene, kind, centre); break;
    case SquareKind::GateEast:
    case SquareKind::GateSouth:
    case SquareKind::GateWest:
    case SquareKind::GateNorth: addGate(scene, specOf(kind).gate.value(), centre); break;
    case SquareKind::Switch: addSwitch(scene, barriers, centre); break;
    case SquareKind::ShieldCell: addCell(scene, Supply::Shield, centre, seconds); break;
    case SquareKind::EnergyCell: addCell(scene, Supply::Energy, centre, seconds); break;
    // These are part of the building, which emptyScene() makes.
    case SquareKind::Wall:
    case SquareKind::Floor:
    case SquareKind::Start:
    case SquareKind::ShutBarrier:
    case SquareKind::OpenBarrier:
    case SquareKind::RedDoor:
    case SquareKind::BlueDoor:
    case SquareKind::YellowDoor: break;
    }
}

} // namespace raymaze
