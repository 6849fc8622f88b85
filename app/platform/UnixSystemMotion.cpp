#include "app/platform/SystemMotion.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#endif

namespace raymaze {
namespace {

void askDesktop(QObject* context, const std::function<void(bool)>& answer)
{
    if (qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("KDE")) {
        const QSettings kde(
            QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "kdeglobals"),
            QSettings::IniFormat);
        answer(kde.value("KDE/AnimationDurationFactor", 1).toDouble() == 0);
        return;
    }
    auto* process = new QProcess(context);
    QObject::connect(process, &QProcess::errorOccurred, process, &QObject::deleteLater);
    QObject::connect(process, &QProcess::finished, context, [=] {
        answer(process->readAllStandardOutput().trimmed() == "false");
        process->deleteLater();
    });
    process->start("gsettings", {"get", "org.gnome.desktop.interface", "enable-animations"});
}

} // namespace

void askSystemReducesMotion(QObject* context, const std::function<void(bool)>& answer)
{
#ifdef QT_DBUS_LIB
    auto question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                   "/org/freedesktop/portal/desktop",
                                                   "org.freedesktop.portal.Settings", "ReadOne");
    question << "org.freedesktop.appearance" << "reduced-motion";
    auto* call =
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question), context);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, context, [=] {
        // Older portals lack the setting, and 0 only means that it holds no preference.
        const QDBusPendingReply<QDBusVariant> reply = *call;
        if (reply.isValid() && reply.value().variant().toUInt() == 1)
            answer(true);
        else
            askDesktop(context, answer);
        call->deleteLater();
    });
    // A call that could not even be sent never signals.
    if (QDBusConnection::sessionBus().isConnected())
        return;
    delete call;
#endif
    askDesktop(context, answer);
}

} // namespace raymaze
