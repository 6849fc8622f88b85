#include "app/system/desktop/Desktop.h"
#include "tests/support/Suite.h"

#include <QDBusConnection>

namespace raymaze::test {

/// Stands in for the desktop, on the bus of its own that CTest starts for this suite.
class DesktopScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QMap<quint32, QString> inhibitors;

    // NOLINTBEGIN(readability-identifier-naming): the interface's names.
    Q_SCRIPTABLE quint32 Inhibit(const QString& application, const QString& /*reason*/)
    {
        inhibitors.insert(++m_lastCookie, application);
        return m_lastCookie;
    }
    Q_SCRIPTABLE void UnInhibit(quint32 cookie) { inhibitors.remove(cookie); }
    // NOLINTEND(readability-identifier-naming)

private:
    quint32 m_lastCookie = 40;
};

class ScreenSaverTest : public QObject {
    Q_OBJECT

private slots:
    void theDesktopIsAskedAndThenReleased()
    {
        QDBusConnection bus = QDBusConnection::sessionBus();
        if (!bus.registerService("org.freedesktop.ScreenSaver"))
            QSKIP("This needs a session bus with no screen saver on it");
        DesktopScreenSaver desktop;
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &desktop,
                                   QDBusConnection::ExportScriptableInvokables));

        std::unique_ptr<ScreenSaverInhibitor> inhibitor = inhibitScreenSaver();
        QTRY_COMPARE(desktop.inhibitors.values(), QStringList{"Raymaze"});
        inhibitor.reset();
        QTRY_VERIFY(desktop.inhibitors.isEmpty());
    }
};

RAYMAZE_TEST(ScreenSaverTest)

} // namespace raymaze::test

#include "ScreenSaverTest.moc"
