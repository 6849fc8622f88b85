#pragma once

class QSurfaceFormat;

namespace raymaze {

enum class GlSupport { None, Software, Hardware };

/// What the GL renderer needs. Make it the default before the application exists: a window's own
/// context takes the default, and must be able to share textures with the views in it.
QSurfaceFormat glSurfaceFormat();

/// Tries OpenGL out on an offscreen surface, which is safe even where showing a GL widget is not.
GlSupport probeGl();

} // namespace raymaze
