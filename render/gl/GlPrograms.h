#pragma once

#include <QOpenGLShaderProgram>

namespace raymaze {

/// The texture units that the shaders read.
enum GlUnit { AtlasUnit, ColumnsUnit, RowsUnit, MaterialsUnit, LightsUnit, AreasUnit, SpriteUnit };

/// The shaders of the GL renderer, built for the current context.
struct GlPrograms {
    explicit GlPrograms(bool filters);

    bool areLinked() const { return planes.isLinked() && walls.isLinked() && sprite.isLinked(); }

    bool isFiltered;
    QOpenGLShaderProgram planes;
    QOpenGLShaderProgram walls;
    QOpenGLShaderProgram sprite;
};

} // namespace raymaze
