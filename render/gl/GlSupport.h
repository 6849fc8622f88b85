#pragma once

#include <QSurfaceFormat>

namespace raymaze {

/// What kind of OpenGL a machine has, from worst to best.
enum class GlSupport { None, Software, Hardware };

/// Returns the format that the GL renderer needs. Make it the default before the application
/// exists: a window's own context takes the default, and must be able to share textures with the
/// views in it.
QSurfaceFormat glSurfaceFormat();

/// Tries OpenGL out on an offscreen surface, which is safe even where showing a GL widget is not.
GlSupport probeGl();

} // namespace raymaze
