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

void addKey(Scene& scene, KeyColour colour, Vec2 position, double seconds)
{
    addPickup(scene, keySprite(colour), keyTint(colour), position, seconds);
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
    const Vec2 centre = square.centre();
    switch (kind) {
    case SquareKind::Exit: addPortal(scene, centre, seconds); break;
    case SquareKind::RedKey:
    case SquareKind::BlueKey:
    case SquareKind::YellowKey: addKey(scene, keyColour(kind).value(), centre, seconds); break;
    case SquareKind::Robot:
        addRobot(scene, {.position = centre}, {}, {.tick = seconds * ticksPerSecond});
        break;
    case SquareKind::ShieldCell: addCell(scene, Supply::Shield, centre, seconds); break;
    case SquareKind::EnergyCell: addCell(scene, Supply::Energy, centre, seconds); break;
    // These are part of the building, which emptyScene() makes.
    case SquareKind::Wall:
    case SquareKind::Floor:
    case SquareKind::Start:
    case SquareKind::RedDoor:
    case SquareKind::BlueDoor:
    case SquareKind::YellowDoor: break;
    }
}

std::vector<Square> squaresWithProps(const Maze& maze)
{
    std::vector<Square> squares;
    for (const Square square : maze.grid.squares()) {
        if (!maze.isWall(square) && maze.at(square) != SquareKind::Floor)
            squares.push_back(square);
    }
    return squares;
}

} // namespace raymaze
