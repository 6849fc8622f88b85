#pragma once

#include "core/maze/Maze.h"
#include "render/scene/Scene.h"

#include <QSize>

namespace raymaze::bench {

/// The yardstick: a raycaster as tutorials write it. Doubles, floor and ceiling by row, walls by
/// column, 256x256 textures, fog for each pixel, one thread. It has no lights and no sprites.
class Textbook {
public:
    Textbook(const Scene& scene, QSize size);

    void render(const Maze& maze, const Camera& camera);

private:
    void drawPlanes(const Camera& camera, Vec2 plane);
    void drawWall(const Maze& maze, const Camera& camera, Vec2 ray, int x);

    int m_width;
    int m_height;
    std::vector<QRgb> m_pixels;
    std::vector<QRgb> m_wall;
    std::vector<QRgb> m_floor;
    std::vector<QRgb> m_ceiling;
};

} // namespace raymaze::bench
