#pragma once

#include "render/scene/TextureAtlas.h"

#include <QOpenGLShaderProgram>

namespace raymaze {

/// The texture units that the shaders read.
enum GlUnit { AtlasUnit, ColumnsUnit, RowsUnit, MaterialsUnit, LightsUnit, AreasUnit, SpriteUnit };

/// The shaders of the GL renderer, built for the current context.
struct GlPrograms {
    static constexpr int sheetHeight = 2 * TextureAtlas::size;
    /// Not a power of two, or a software driver's columns would crowd into one set of the cache.
    static constexpr int sheetWidth = sheetHeight + 16;

    explicit GlPrograms(bool filters);

    bool areLinked() const { return planes.isLinked() && walls.isLinked() && sprite.isLinked(); }

    bool isFiltered;
    QOpenGLShaderProgram planes;
    QOpenGLShaderProgram walls;
    QOpenGLShaderProgram sprite;
};

} // namespace raymaze
