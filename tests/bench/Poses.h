#pragma once

#include "render/scene/Scene.h"

#include <QSize>

namespace raymaze {
struct Maze;
}

namespace raymaze::bench {

inline constexpr int poseCount = 32;
inline constexpr QSize fullHd(1920, 1080);

/// Spread along the solution, and looking where a player would.
std::vector<Camera> posesIn(const Maze& maze);

/// What a fight adds to a scene.
struct Fight {
    std::vector<Sprite> sprites;
    std::vector<Light> lights;
};

/// Thirty sprites in view of the scene's camera: as many robots as there is room for, up to ten,
/// every other one warning; five bolts; and sparks.
Fight fightInView(Scene& scene);

} // namespace raymaze::bench
