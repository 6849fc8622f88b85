#include "app/system/desktop/GlProbe.h"

#include <QGuiApplication>
#include <QProcess>

namespace raymaze {
namespace {

constexpr const char* probeVariable = "RAYMAZE_IS_GL_PROBE";
constexpr int firstProbeStatus = 40;

} // namespace

GlSupport probeGlInChildProcess()
{
    // On macOS the copy would bounce in the Dock.
    if (QGuiApplication::platformName() == "cocoa")
        return probeGl();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(probeVariable, "1");
    environment.insert("QT_QPA_PLATFORM", QGuiApplication::platformName());
    QProcess probe;
    probe.setProcessEnvironment(environment);
    probe.start(QCoreApplication::applicationFilePath(), {});
    if (!probe.waitForStarted())
        return probeGl();
    if (!probe.waitForFinished(10'000) || probe.exitStatus() != QProcess::NormalExit)
        return GlSupport::None;
    for (const GlSupport support : {GlSupport::Software, GlSupport::Hardware}) {
        if (probe.exitCode() == firstProbeStatus + int(support))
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
