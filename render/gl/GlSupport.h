#pragma once

class QSurfaceFormat;

namespace raymaze {

enum class GlSupport { None, Software, Hardware };

/// What the GL renderer needs. macOS wants it made the default before the application is.
QSurfaceFormat glSurfaceFormat();

/// Tries OpenGL out on an offscreen surface, which is safe even where showing a GL widget is not.
GlSupport probeGl();

} // namespace raymaze
