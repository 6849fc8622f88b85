#include "app/cli/Commands.h"
#include "core/base/MinGw.h"
#include "core/wording/Translations.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    raymaze::avoidMinGwThreadCrash();
    // Only manuals and sheets need fonts, and so a platform plugin. Offscreen needs no display.
    const bool needsFonts =
        argc > 2 && (QByteArrayView(argv[1]) == "sheet" || QByteArrayView(argv[2]) == "manual");
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const std::unique_ptr<QCoreApplication> application =
        needsFonts ? std::make_unique<QGuiApplication>(argc, argv)
                   : std::make_unique<QCoreApplication>(argc, argv);
    raymaze::installTranslations();
    return int(raymaze::runCli(QCoreApplication::arguments().mid(1), raymaze::Console::standard()));
}
