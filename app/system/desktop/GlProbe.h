#pragma once

#include "render/gl/GlSupport.h"

#include <optional>

namespace raymaze {

/// As probeGl(), in a second copy of the program. A software driver would stay in memory with some
/// 50 MB, and a broken one would take the game down.
GlSupport probeGlInChildProcess();

/// In that copy, the status to exit with. It needs a QGuiApplication.
std::optional<int> answerGlProbe();

} // namespace raymaze
