#include "tests/support/Suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
#ifdef Q_OS_LINUX
    // Plain ctest without a display still runs all but the OpenGL tests.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    return raymaze::test::runSuites(QCoreApplication::arguments());
}
