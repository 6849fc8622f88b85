#include "render/scenery/Props.h"

#include "core/robots/RobotsState.h"
#include "render/art/CombatArt.h"
#include "render/art/MechanismArt.h"
#include "render/art/PickupArt.h"
#include "render/art/PropModels.h"
#include "render/art/ThingArt.h"
#include "render/art/WeaponArt.h"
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

/// Returns the sprite of a model that stands on the floor, and that the player can walk through.
Sprite standing(const SpriteImage* image, Vec2 position, double size)
{
    return {.image = image,
            .position = position,
            .elevation = -modelFloor * size / 2,
            .size = size,
            .glow = 0.3F,
            .fadesNearby = true};
}

void addGate(Scene& scene, Direction direction, Vec2 position)
{
    Sprite& gate = scene.sprites.emplace_back(standing(gateSprites(scene), position, 1.02));
    gate.sides = gateSides;
    gate.facing = vectorOf(direction);
}

void addLandmark(Scene& scene, Prop prop, Vec2 position)
{
    const PropDesign design = designOf(prop);
    const bool towers = scene.atmosphere.sky && design.sizeUnderSky > 0;
    Sprite& sprite = scene.sprites.emplace_back(
        standing(propSprite(prop, scene), position, towers ? design.sizeUnderSky : design.size));
    sprite.towers = towers;
    sprite.shadowRadius = 0.36 * design.size;
    if (design.givesLight) {
        sprite.glow = 0.6F;
        scene.lights.push_back(
            {position, Colour::hex(finishesOf(scene.theme).light.colour) * 0.75F, 3.2F});
    }
}

void addThing(Scene& scene, const Thing& thing, Vec2 position, double seconds)
{
    switch (thing.kind) {
    case ThingKind::Prop: addLandmark(scene, thing.prop, position); break;
    case ThingKind::Treasure:
        scene.sprites.push_back({.image = treasureSprite(scene),
                                 .position = position,
                                 .elevation = 0.19,
                                 .size = 0.44,
                                 .glow = 0.85F,
                                 .shadowRadius = 0.2});
        break;
    case ThingKind::Weapon:
        addPickup(scene, weaponSprite(thing.weapon, scene), weaponTint(thing.weapon), position,
                  seconds);
        scene.sprites.back().size = 0.58;
        break;
    // These are robots, or part of the building or of a switch.
    case ThingKind::Boss:
    case ThingKind::Generator:
    case ThingKind::Sign:
    case ThingKind::Picture:
    case ThingKind::Secret:
    case ThingKind::Lock:
    case ThingKind::Channel: break;
    }
}

void addSwitch(Scene& scene, Channel channel, Barriers barriers, Vec2 position)
{
    scene.sprites.push_back({.image = leverSprite(channel, barriers.isFlipped(channel), scene),
                             .position = position,
                             .elevation = 0.27,
                             .size = 0.58,
                             .glow = 0.7F,
                             .fadesNearby = true});
    scene.lights.push_back({position, Colour::hex(channelTint(channel).rgb()) * 0.45F, 2.5F});
}

} // namespace

void addContents(Scene& scene, SquareContents contents, Square square, double seconds,
                 Barriers barriers)
{
    const SquareKind kind = contents.kind;
    const Vec2 centre = square.centre();
    if (contents.thing)
        addThing(scene, *contents.thing, centre, seconds);
    if (const std::optional<RobotKind> robot = contents.robot())
        addRobot(scene, {.position = centre, .kind = *robot, .facing = {-1, 0}}, {},
                 {.tick = seconds * ticksPerSecond});
    switch (kind) {
    case SquareKind::Exit: addPortal(scene, centre, seconds); break;
    case SquareKind::RedKey:
    case SquareKind::BlueKey:
    case SquareKind::YellowKey: addKey(scene, keyColour(kind).value(), centre, seconds); break;
    case SquareKind::TeleporterX:
    case SquareKind::TeleporterY:
    case SquareKind::TeleporterZ: addTeleporter(scene, kind, centre); break;
    case SquareKind::GateEast:
    case SquareKind::GateSouth:
    case SquareKind::GateWest:
    case SquareKind::GateNorth: addGate(scene, specOf(kind).gate.value(), centre); break;
    case SquareKind::Switch: addSwitch(scene, contents.channel(), barriers, centre); break;
    case SquareKind::ShieldCell: addCell(scene, Supply::Shield, centre, seconds); break;
    case SquareKind::EnergyCell:
        addCell(scene, Supply::Energy, centre, seconds);
        break;
        // These have been added above, or are part of the building, which emptyScene() makes.
    case SquareKind::Robot:
    case SquareKind::Turret:
    case SquareKind::Hunter:
    case SquareKind::Guard:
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
