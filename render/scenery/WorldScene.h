#pragma once

#include "core/maze/SquareKind.h"
#include "render/scene/Scene.h"

#include <functional>
#include <vector>

namespace raymaze {

struct FrameTime;
struct Maze;
struct World;

/// Keeps a scene in step with a world: its props, and how far its doors and barriers have slid.
class WorldScene {
public:
    explicit WorldScene(const Maze& maze);

    /// Adds the props, and slides doors and barriers. `kindNow` says what a square holds by now.
    void fill(Scene& scene, const World& world, const FrameTime& moment,
              const std::function<SquareKind(Square)>& kindNow) const;

private:
    /// The squares that are neither wall nor bare floor, so that a frame need not visit them all.
    std::vector<Square> m_squares;
};

void addGhost(Scene& scene, Vec2 position, double seconds);
/// Adds a trail of dots on the floor through the squares. `strength` is their opacity.
void addHintTrail(Scene& scene, const std::vector<Square>& squares, float strength);

} // namespace raymaze
