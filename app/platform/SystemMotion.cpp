#include "app/platform/SystemMotion.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace raymaze {

#ifdef Q_OS_WIN

void askSystemReducesMotion(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    BOOL animates = TRUE;
    if (SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0))
        answer(!animates);
}

#else

namespace {

void askProgram(QObject* context, const QString& program, const QStringList& arguments,
                const QByteArray& yes, const std::function<void(bool)>& answer)
{
    auto* process = new QProcess(context);
    QObject::connect(process, &QProcess::finished, context, [=] {
        answer(process->readAllStandardOutput().trimmed() == yes);
        process->deleteLater();
    });
    process->start(program, arguments);
}

} // namespace

void askSystemReducesMotion(QObject* context, const std::function<void(bool)>& answer)
{
#ifdef Q_OS_MACOS
    askProgram(context, "defaults", {"read", "com.apple.universalaccess", "reduceMotion"}, "1",
               answer);
#else
    if (qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("KDE")) {
        const QSettings kde(
            QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "kdeglobals"),
            QSettings::IniFormat);
        answer(kde.value("KDE/AnimationDurationFactor", 1).toDouble() == 0);
    } else {
        askProgram(context, "gsettings",
                   {"get", "org.gnome.desktop.interface", "enable-animations"}, "false", answer);
    }
#endif
}

#endif

} // namespace raymaze
