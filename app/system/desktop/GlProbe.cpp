#include "app/system/desktop/GlProbe.h"

#include <QGuiApplication>

namespace raymaze {
namespace {

constexpr const char* probeVariable = "RAYMAZE_IS_GL_PROBE";
constexpr int firstProbeStatus = 40;

} // namespace

void GlProbe::start()
{
    // On macOS the copy would bounce in the Dock.
    if (QGuiApplication::platformName() == "cocoa")
        return;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(probeVariable, "1");
    environment.insert("QT_QPA_PLATFORM", QGuiApplication::platformName());
    m_copy.setProcessEnvironment(environment);
    m_copy.start(QCoreApplication::applicationFilePath(), {});
}

GlSupport GlProbe::result()
{
    if (!m_copy.waitForStarted())
        return probeGl();
    if (!m_copy.waitForFinished(10'000)) {
        m_copy.kill();
        return GlSupport::None;
    }
    if (m_copy.exitStatus() != QProcess::NormalExit)
        return GlSupport::None;
    for (const GlSupport support : {GlSupport::Software, GlSupport::Hardware}) {
        if (m_copy.exitCode() == firstProbeStatus + int(support))
            return support;
    }
    return GlSupport::None;
}

std::optional<int> answerGlProbe()
{
    if (!qEnvironmentVariableIsSet(probeVariable))
        return std::nullopt;
    return firstProbeStatus + int(probeGl());
}

} // namespace raymaze
