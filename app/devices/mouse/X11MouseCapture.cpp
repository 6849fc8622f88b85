#include "app/devices/mouse/MouseCapture.h"

#include <QCursor>
#include <QGuiApplication>
#include <QSocketNotifier>
#include <QWidget>
#include <QWindow>

#include <map>
#include <span>

#include <X11/extensions/XInput2.h>

namespace raymaze {
namespace {

using Connection =
    std::unique_ptr<Display, decltype([](Display* display) { XCloseDisplay(display); })>;

/// Listens for raw motion on a connection of its own, which leaves Qt's event selection alone.
class X11MouseCapture : public MouseCapture {
public:
    X11MouseCapture(QWidget* view, Connection connection)
        : m_view(view)
        , m_connection(std::move(connection))
        , m_notifier(ConnectionNumber(m_connection.get()), QSocketNotifier::Read)
    {
        connect(&m_notifier, &QSocketNotifier::activated, this, [this] { readEvents(); });
    }

    bool start() override
    {
        // The window is asked first, because QWidget::grabMouse() does not say whether it worked.
        QWindow* window = m_view->window()->windowHandle();
        if (!window || !window->setMouseGrabEnabled(true))
            return false;
        m_view->grabMouse();

        m_placeBefore = QCursor::pos();
        m_reportsMotion.clear();
        QCursor::setPos(middle());
        listen(true);
        return true;
    }

    void stop() override
    {
        listen(false);
        m_view->releaseMouse();

        if (m_view->rect().contains(m_view->mapFromGlobal(m_placeBefore)))
            QCursor::setPos(m_placeBefore);
    }

private:
    QPoint middle() const { return m_view->mapToGlobal(m_view->rect().center()); }

    void listen(bool isOn)
    {
        std::array<unsigned char, XIMaskLen(XI_RawMotion)> bits{};
        if (isOn)
            XISetMask(bits.data(), XI_RawMotion);
        XIEventMask mask{XIAllMasterDevices, int(bits.size()), bits.data()};
        XISelectEvents(m_connection.get(), DefaultRootWindow(m_connection.get()), &mask, 1);
        XSync(m_connection.get(), True);
    }

    /// Returns whether a device reports relative motion. Tablets, touch screens and virtual
    /// machines report positions instead.
    bool reportsMotion(int device)
    {
        const auto [known, isNew] = m_reportsMotion.try_emplace(device, true);
        if (!isNew)
            return known->second;
        // All devices are queried, because asking for one that was just unplugged is a fatal X
        // error.
        int count = 0;
        XIDeviceInfo* devices = XIQueryDevice(m_connection.get(), XIAllDevices, &count);
        for (const XIDeviceInfo& info : std::span(devices, count)) {
            for (const XIAnyClassInfo* feature : std::span(info.classes, info.num_classes)) {
                const auto* axis = reinterpret_cast<const XIValuatorClassInfo*>(feature);
                if (info.deviceid == device && feature->type == XIValuatorClass &&
                    axis->number == 0)
                    known->second = axis->mode == XIModeRelative;
            }
        }
        XIFreeDeviceInfo(devices);
        return known->second;
    }

    void readEvents()
    {
        double motion = 0;
        bool hasMoved = false;
        bool isUsable = true;
        while (XPending(m_connection.get()) > 0) {
            XEvent event;
            XNextEvent(m_connection.get(), &event);
            if (!XGetEventData(m_connection.get(), &event.xcookie))
                continue;
            if (const auto* raw = static_cast<const XIRawEvent*>(event.xcookie.data);
                raw->evtype == XI_RawMotion) {
                hasMoved = true;
                isUsable = isUsable && reportsMotion(raw->sourceid);
                if (raw->valuators.mask_len > 0 && XIMaskIsSet(raw->valuators.mask, 0))
                    motion += raw->raw_values[0];
            }
            XFreeEventData(m_connection.get(), &event.xcookie);
        }
        if (!isUsable) {
            emit lost();
        } else if (hasMoved) {
            emit moved(motion);
            // Warping the pointer causes no raw motion.
            QCursor::setPos(middle());
        }
    }

    QWidget* m_view;
    Connection m_connection;
    QSocketNotifier m_notifier;
    QPoint m_placeBefore;
    std::map<int, bool> m_reportsMotion;
};

} // namespace

std::unique_ptr<MouseCapture> createX11MouseCapture(QWidget* view)
{
    Connection connection(XOpenDisplay(nullptr));
    // Before version 2.2, XInput sends no raw events while another connection grabs the pointer.
    int major = 2;
    int minor = 2;
    if (!connection || XIQueryVersion(connection.get(), &major, &minor) != Success ||
        (major == 2 && minor < 2))
        return nullptr;
    return std::make_unique<X11MouseCapture>(view, std::move(connection));
}

} // namespace raymaze
