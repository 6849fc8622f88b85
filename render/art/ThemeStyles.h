#pragma once

#include "core/maze/Maze.h"
#include "render/scene/Scene.h"

#include <QImage>

#include <functional>

namespace raymaze {

/// The textures, ornaments and light of one theme.
struct ThemeStyle {
    using Surface = std::function<QImage()>;

    struct Ornament {
        void (*add)(QImage&, const QColor&) = nullptr;
        QRgb colour = 0;

        void addTo(QImage& image) const;
    };

    Surface wall;
    Surface floor;
    /// Outdoors, this is the sky.
    Surface ceiling;
    /// These two are added to every wall and to every floor.
    Ornament band;
    Ornament floorBand;
    /// These two are added to a few walls.
    Ornament landmark;
    Ornament otherLandmark;
    Atmosphere atmosphere;
    bool isOutdoors = false;
};

ThemeStyle styleOf(Theme theme);

} // namespace raymaze
