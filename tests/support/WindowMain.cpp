#include "core/base/MinGw.h"
#include "render/gl/GlSupport.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QStandardPaths>
#include <QSurfaceFormat>

int main(int argc, char** argv)
{
    raymaze::avoidMinGwThreadCrash();
#ifdef Q_OS_LINUX
    // Plain ctest without a display still runs all but the OpenGL tests.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    QSurfaceFormat::setDefaultFormat(raymaze::glSurfaceFormat());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    // Qt's file dialog stores its state among the user's own settings otherwise.
    QStandardPaths::setTestModeEnabled(true);
    QLocale::setDefault(QLocale::c());
    return raymaze::test::runSuites(QCoreApplication::arguments());
}
