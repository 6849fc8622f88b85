#include "app/system/desktop/Desktop.h"

#include <QGuiApplication>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QTimer>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#endif

namespace raymaze {
namespace {

void askKdeOrGnome(QObject* context, const std::function<void(bool)>& answer)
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

#ifdef QT_DBUS_LIB
/// Asks for one value. The answer is invalid if there is no bus, no such service or no such value.
void askSessionBus(const QDBusMessage& question, QObject* context,
                   const std::function<void(const QVariant&)>& answer)
{
    // A call that cannot even be sent would never signal.
    if (!QDBusConnection::sessionBus().isConnected()) {
        answer({});
        return;
    }
    auto* call =
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question), context);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, context, [call, answer] {
        const QDBusPendingReply<QDBusVariant> reply = *call;
        answer(reply.isValid() ? reply.value().variant() : QVariant());
        call->deleteLater();
    });
}

/// Holds off the screen saver of GNOME, KDE and most other desktops, on X11 and Wayland alike.
class DesktopInhibition {
    Q_DECLARE_TR_FUNCTIONS(DesktopInhibition)

public:
    DesktopInhibition() : m_cookie(call("Inhibit", {"Raymaze", tr("Playing with a gamepad")})) {}
    ~DesktopInhibition()
    {
        m_cookie.waitForFinished();
        if (m_cookie.isValid())
            call("UnInhibit", {m_cookie.value()});
    }
    Q_DISABLE_COPY_MOVE(DesktopInhibition)

private:
    static QDBusPendingCall call(const QString& method, const QVariantList& arguments)
    {
        const QString name = "org.freedesktop.ScreenSaver";
        auto message =
            QDBusMessage::createMethodCall(name, "/org/freedesktop/ScreenSaver", name, method);
        message.setArguments(arguments);
        constexpr int timeoutMilliseconds = 2000;
        return QDBusConnection::sessionBus().asyncCall(message, timeoutMilliseconds);
    }

    QDBusPendingReply<quint32> m_cookie;
};
#endif

class UnixInhibitor : public ScreenSaverInhibitor {
public:
    UnixInhibitor()
    {
#ifdef RAYMAZE_HAS_XINPUT2
        // Under a bare window manager, the X server blanks the screen itself.
        if (QGuiApplication::platformName() == "xcb") {
            resetX11ScreenSaver();
            m_x11Timer.callOnTimeout(resetX11ScreenSaver);
            m_x11Timer.start(std::chrono::seconds(30));
        }
#endif
    }

private:
#ifdef QT_DBUS_LIB
    DesktopInhibition m_desktop;
#endif
    QTimer m_x11Timer;
};

} // namespace

void askSystemReducesMotion(QObject* context, const std::function<void(bool)>& answer)
{
#ifdef QT_DBUS_LIB
    auto question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                   "/org/freedesktop/portal/desktop",
                                                   "org.freedesktop.portal.Settings", "ReadOne");
    question << "org.freedesktop.appearance" << "reduced-motion";
    askSessionBus(question, context, [=](const QVariant& preference) {
        // Older portals lack the setting, and 0 only means that it holds no preference.
        if (preference.toUInt() == 1)
            answer(true);
        else
            askKdeOrGnome(context, answer);
    });
#else
    askKdeOrGnome(context, answer);
#endif
}

void askScreenReaderRuns([[maybe_unused]] QObject* context,
                         [[maybe_unused]] const std::function<void(bool)>& answer)
{
#ifdef QT_DBUS_LIB
    auto question = QDBusMessage::createMethodCall("org.a11y.Bus", "/org/a11y/bus",
                                                   "org.freedesktop.DBus.Properties", "Get");
    question << "org.a11y.Status" << "ScreenReaderEnabled";
    askSessionBus(question, context, [answer](const QVariant& runs) { answer(runs.toBool()); });
#endif
}

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver()
{
    return std::make_unique<UnixInhibitor>();
}

} // namespace raymaze
