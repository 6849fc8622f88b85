#include "render/frame/WallCaster.h"

#include "core/maze/GridWalk.h"

#include <optional>

namespace raymaze {
namespace {

/// The hit on one face of a block, unless the ray passes through a door's opening.
std::optional<WallHit> hitFace(const Block& block, Square square, Direction face, Vec2 point,
                               double distance)
{
    const Vec2 inSquare = point - square.corner();
    const double along = std::clamp(isEastOrWest(face) ? inSquare.y : inSquare.x, 0.0, 1.0);
    if (along < block.opening || block.opening >= 1)
        return std::nullopt;
    const bool runsLeftToRight = face == Direction::West || face == Direction::South;
    const double slid = along - block.opening;
    return WallHit{distance,
                   point,
                   face,
                   runsLeftToRight ? slid : 1 - slid,
                   block.faces[int(face)],
                   block.shape != Block::Shape::Solid};
}

std::optional<WallHit> hitPanel(const Block& block, const GridWalk& walk, Vec2 origin, Vec2 ray)
{
    const bool facesEastAndWest = block.shape == Block::Shape::NorthSouthPanel;
    const Vec2 toMiddle = walk.square().centre() - origin;
    const double speed = facesEastAndWest ? ray.x : ray.y;
    if (speed == 0)
        return std::nullopt;
    const double distance = (facesEastAndWest ? toMiddle.x : toMiddle.y) / speed;
    if (distance < walk.entry() || distance > walk.exit())
        return std::nullopt;
    const Direction front = facesEastAndWest ? Direction::West : Direction::North;
    return hitFace(block, walk.square(), speed > 0 ? front : opposite(front),
                   origin + ray * distance, distance);
}

} // namespace

WallHit castRay(const Scene& scene, Vec2 ray)
{
    const Vec2 origin = scene.camera.position;
    for (GridWalk walk(origin, ray); walk.entry() < scene.rayLength; walk.advance()) {
        const Block& block = scene.blockAt(walk.square());
        if (block.shape == Block::Shape::Open)
            continue;
        const auto hit = block.shape == Block::Shape::Solid
                             ? hitFace(block, walk.square(), walk.entrySide(),
                                       origin + ray * walk.entry(), walk.entry())
                             : hitPanel(block, walk, origin, ray);
        if (hit)
            return *hit;
    }
    return {scene.rayLength, origin + ray * scene.rayLength};
}

} // namespace raymaze
