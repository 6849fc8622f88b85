#pragma once

#include "render/gl/GlSupport.h"

#include <QProcess>

#include <optional>

namespace raymaze {

/// Runs probeGl() in a second copy of the program. In this process, a software driver would stay in
/// memory with some 50 MB, and a broken one would crash the game.
class GlProbe {
public:
    /// Starts that copy, which works while this one builds its window.
    void start();
    /// Waits for the answer.
    GlSupport result();

private:
    QProcess m_copy;
};

/// If this process is that second copy, probes and returns the status to exit with. It needs a
/// QGuiApplication.
std::optional<int> answerGlProbe();

} // namespace raymaze
