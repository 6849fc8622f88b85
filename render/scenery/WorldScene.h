#pragma once

#include "core/maze/SquareKind.h"

#include <functional>
#include <vector>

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

} // namespace raymaze
