#include "app/platform/ScreenSaver.h"

#include <QGuiApplication>
#include <QTimer>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace raymaze {
namespace {

#ifdef QT_DBUS_LIB
/// A request to the screen saver of GNOME, KDE and most other desktops, on X11 and Wayland alike.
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
        // For a bare window manager, under which the X server blanks the screen itself.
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

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver()
{
    return std::make_unique<UnixInhibitor>();
}

} // namespace raymaze
