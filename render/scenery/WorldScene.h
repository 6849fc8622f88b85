#pragma once

#include "core/maze/Maze.h"
#include "core/maze/SquareKind.h"
#include "render/scene/Scene.h"

#include <functional>
#include <vector>

namespace raymaze {

struct FrameTime;

struct World;

/// Keeps a scene in step with a world: its props, and how far its doors and barriers have slid.
class WorldScene {
public:
    explicit WorldScene(const Maze& maze);

    /// Returns the maze as it is by now: with floor where something has gone or has opened, and
    /// with each barrier as it stands.
    const Maze& mazeNow() const { return m_now; }
    /// Brings that up to date. `hasGone` says whether a game's own rules have emptied a square.
    void follow(const World& world, const std::function<bool(Square)>& hasGone);

    /// Adds what stands in the maze, and slides its doors and barriers.
    void fill(Scene& scene, const World& world, const FrameTime& moment) const;

private:
    Maze m_now;
    /// The squares that are neither bare wall nor bare floor, so that a frame need not visit all.
    std::vector<Square> m_squares;
};

void addGhost(Scene& scene, Vec2 position, double seconds);
/// Adds a trail of dots on the floor through the squares. `strength` is their opacity.
void addHintTrail(Scene& scene, const std::vector<Square>& squares, float strength);

} // namespace raymaze
