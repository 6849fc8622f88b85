#include "render/frame/WallCaster.h"

#include "core/maze/GridWalk.h"

#include <optional>

namespace raymaze {
namespace {

// The size of the posts of a door's frame, in squares.
constexpr double postDepth = 0.28;
constexpr double postWidth = 0.075;

double alongFace(Vec2 inSquare, Direction face)
{
    return std::clamp(isEastOrWest(face) ? inSquare.y : inSquare.x, 0.0, 1.0);
}

float acrossFace(double along, Direction face)
{
    const bool runsLeftToRight = face == Direction::West || face == Direction::South;
    return float(runsLeftToRight ? along : 1 - along);
}

/// Returns the hit on one face of a block, unless the ray passes through a door's opening.
std::optional<WallHit> hitFace(const Block& block, Square square, Direction face, Vec2 point,
                               double distance)
{
    const double along = alongFace(point - square.corner(), face);
    if (along < block.opening || block.opening >= 1)
        return std::nullopt;
    return WallHit{distance,
                   point,
                   square,
                   face,
                   acrossFace(along - block.opening, face),
                   block.faces[int(face)],
                   block.shape == Block::Shape::Solid ? WallHit::Surface::Wall
                                                      : WallHit::Surface::Door};
}

/// A ray in a door's square, with x through the door and y along it.
struct RayInDoorway {
    RayInDoorway(const Block& block, const GridWalk& walk, Vec2 worldOrigin, Vec2 worldRay)
        : isTurned(block.shape == Block::Shape::EastWestPanel)
        , origin(turned(worldOrigin - walk.square().corner()))
        , ray(turned(worldRay))
    {}

    Vec2 turned(Vec2 vector) const { return isTurned ? Vec2{vector.y, vector.x} : vector; }

    /// Returns the face that the ray meets on something that lies across x, or across y.
    Direction faceMet(bool isAcrossX) const
    {
        const Direction front = isAcrossX != isTurned ? Direction::West : Direction::North;
        return (isAcrossX ? ray.x : ray.y) > 0 ? front : opposite(front);
    }

    bool isTurned;
    Vec2 origin;
    Vec2 ray;
};

/// Returns the nearest hit on a door's panel or on the posts of its frame.
std::optional<WallHit> hitDoorway(const Block& block, const GridWalk& walk, Vec2 origin, Vec2 ray)
{
    const RayInDoorway local(block, walk, origin, ray);
    std::optional<WallHit> nearest;
    const auto isInReach = [&](double distance) {
        return distance >= walk.entry() && distance <= (nearest ? nearest->distance : walk.exit());
    };
    const auto hitPost = [&](double distance, Direction face, double across) {
        nearest = {distance,    origin + ray * distance, walk.square(), face, float(across),
                   block.frame, WallHit::Surface::Frame};
    };
    if (local.ray.x != 0) {
        if (const double distance = (0.5 - local.origin.x) / local.ray.x; isInReach(distance))
            nearest = hitFace(block, walk.square(), local.faceMet(true), origin + ray * distance,
                              distance);
        const double distance =
            (0.5 - std::copysign(postDepth / 2, local.ray.x) - local.origin.x) / local.ray.x;
        const double fromWall = 0.5 - std::abs(local.origin.y + local.ray.y * distance - 0.5);
        // The texture shows a post from the side. Its front takes a strip of that.
        if (isInReach(distance) && fromWall < postWidth)
            hitPost(distance, local.faceMet(true), 0.377 + fromWall);
    }
    if (local.ray.y != 0) {
        const double distance =
            (0.5 + std::copysign(0.5 - postWidth, local.ray.y) - local.origin.y) / local.ray.y;
        const double through = local.origin.x + local.ray.x * distance;
        if (isInReach(distance) && std::abs(through - 0.5) <= postDepth / 2)
            hitPost(distance, local.faceMet(false), through);
    }
    return nearest;
}

/// Returns whether two rays hit the same face of a plain wall. If so, every ray between the two
/// meets that face too: whatever could stand in their way is either wider than a face, or a post
/// that stands against it. Only what is left of a sliding block is narrower, and then one of the
/// two has gone through its opening.
bool areOnOneBareWall(const Scene& scene, const WallHit& first, const WallHit& last)
{
    return !first.hasPassedSlidingBlock && !last.hasPassedSlidingBlock &&
           first.surface == WallHit::Surface::Wall && last.surface == WallHit::Surface::Wall &&
           first.square == last.square && first.face == last.face &&
           scene.blockAt(first.square).isWall() &&
           scene.blockAt(first.square.next(first.face)).shape == Block::Shape::Open;
}

/// Fills in the hits between two known ones. It halves the range until both ends lie on one face,
/// where the rest follow without a walk through the grid.
void castBetween(const Scene& scene, const RayFan& fan, std::span<WallHit> hits, int first,
                 int last)
{
    if (last - first < 2)
        return;
    const WallHit known = hits[first];
    if (!areOnOneBareWall(scene, known, hits[last])) {
        const int middle = (first + last) / 2;
        hits[middle] = castRay(scene, fan.at(middle));
        castBetween(scene, fan, hits, first, middle);
        castBetween(scene, fan, hits, middle, last);
        return;
    }
    const Vec2 origin = scene.camera.position;
    const auto towardsWall = [&](Vec2 vector) {
        return isEastOrWest(known.face) ? vector.x : vector.y;
    };
    const double gap = known.distance * towardsWall(fan.at(first));
    for (int x = first + 1; x < last; ++x) {
        const Vec2 ray = fan.at(x);
        WallHit& hit = hits[x] = known;
        hit.distance = gap / towardsWall(ray);
        hit.point = origin + ray * hit.distance;
        hit.across =
            acrossFace(alongFace(hit.point - known.square.corner(), known.face), known.face);
    }
}

} // namespace

bool WallHit::isInPlaneOf(const WallHit& other) const
{
    const Vec2 apart = point - other.point;
    return surface == other.surface && face == other.face &&
           (surface == WallHit::Surface::Fog ||
            std::abs(isEastOrWest(face) ? apart.x : apart.y) < 1e-6);
}

RayFan::RayFan(const Camera& camera, int width)
    : step(rightOf(camera.forward) / camera.focalLength(width))
    , first(camera.forward + step * (0.5 - width / 2.0))
{}

WallHit castRay(const Scene& scene, Vec2 ray)
{
    const Vec2 origin = scene.camera.position;
    bool hasPassedSlidingBlock = false;
    for (GridWalk walk(origin, ray); walk.entry() < scene.rayLength; walk.advance()) {
        const Block& block = scene.blockAt(walk.square());
        if (block.shape == Block::Shape::Open)
            continue;
        std::optional<WallHit> hit = block.shape == Block::Shape::Solid
                                         ? hitFace(block, walk.square(), walk.entrySide(),
                                                   origin + ray * walk.entry(), walk.entry())
                                         : hitDoorway(block, walk, origin, ray);
        if (hit) {
            hit->hasPassedSlidingBlock = hasPassedSlidingBlock;
            return *hit;
        }
        hasPassedSlidingBlock |= block.shape == Block::Shape::Solid && block.opening < 1;
    }
    return {scene.rayLength, origin + ray * scene.rayLength};
}

void castRays(const Scene& scene, const RayFan& fan, std::span<WallHit> hits)
{
    const int last = int(hits.size()) - 1;
    hits.front() = castRay(scene, fan.at(0));
    hits.back() = castRay(scene, fan.at(last));
    castBetween(scene, fan, hits, 0, last);
}

} // namespace raymaze
