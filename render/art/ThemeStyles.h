#pragma once

#include "core/maze/Maze.h"
#include "render/scene/Scene.h"

#include <QImage>

#include <functional>

namespace raymaze {

/// What a theme is made of.
struct ThemeStyle {
    using Surface = std::function<QImage()>;

    struct Ornament {
        void (*add)(QImage&, const QColor&) = nullptr;
        QRgb colour = 0;

        void addTo(QImage& image) const;
    };

    Surface wall;
    Surface floor;
    /// Or the sky.
    Surface ceiling;
    /// On every wall, and on every floor.
    Ornament band;
    Ornament floorBand;
    /// On a few walls.
    Ornament landmark;
    Ornament otherLandmark;
    Atmosphere atmosphere;
    bool isOutdoors = false;
};

ThemeStyle styleOf(Theme theme);

} // namespace raymaze
