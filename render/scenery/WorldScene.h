#pragma once

#include "core/maze/SquareKind.h"
#include "render/scene/Scene.h"

#include <functional>
#include <vector>

// What shows a player the way.

namespace raymaze {

struct FrameTime;
struct Maze;
struct Scene;
struct World;

/// Keeps a scene up with a world: its props, and how far its doors and barriers have slid.
class WorldScene {
public:
    explicit WorldScene(const Maze& maze);

    /// `kindNow` says what a square holds by now.
    void fill(Scene& scene, const World& world, const FrameTime& moment,
              const std::function<SquareKind(Square)>& kindNow) const;

private:
    /// Those that are neither wall nor bare floor, so that a frame need not visit every square.
    std::vector<Square> m_squares;
};

void addGhost(Scene& scene, Vec2 position, double seconds);
/// Dots on the floor through the squares, which fade with `strength`.
void addHintTrail(Scene& scene, const std::vector<Square>& squares, float strength);

} // namespace raymaze
