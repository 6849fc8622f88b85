#pragma once

#include "render/scene/TextureAtlas.h"

#include <QOpenGLShaderProgram>

class QSurfaceFormat;

namespace raymaze {

/// The texture units that the shaders read.
enum GlUnit { AtlasUnit, ColumnsUnit, RowsUnit, MaterialsUnit, LightsUnit, AreasUnit, SpriteUnit };

/// The shaders of the GL renderer, built for the current context.
struct GlPrograms {
    static constexpr int sheetHeight = 2 * TextureAtlas::size;
    /// A power of two would crowd a software driver's columns into one set of the cache.
    static constexpr int sheetWidth = sheetHeight + 16;

    explicit GlPrograms(bool filters);

    bool areLinked() const { return planes.isLinked() && walls.isLinked() && sprite.isLinked(); }

    bool isFiltered;
    QOpenGLShaderProgram planes;
    QOpenGLShaderProgram walls;
    QOpenGLShaderProgram sprite;
};

enum class GlSupport { None, Software, Hardware };

/// Returns the format that the GL renderer needs. Make it the default before the application
/// exists: a window's own context takes the default, and must be able to share textures with the
/// views in it.
QSurfaceFormat glSurfaceFormat();

/// Tries OpenGL out on an offscreen surface, which is safe even where showing a GL widget is not.
GlSupport probeGl();

} // namespace raymaze
