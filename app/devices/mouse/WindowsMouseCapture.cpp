#include "app/devices/mouse/MouseCapture.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QWidget>

#include <qt_windows.h>

namespace raymaze {
namespace {

/// Reads raw input, while the cursor is clipped to one pixel in the middle of the window.
class WindowsMouseCapture : public MouseCapture, public QAbstractNativeEventFilter {
public:
    explicit WindowsMouseCapture(QWidget* view) : m_view(view) {}

    bool start() override
    {
        GetCursorPos(&m_placeBefore);
        if (!listen(0, handle()))
            return false;
        QCoreApplication::instance()->installNativeEventFilter(this);
        clip();
        return true;
    }

    void stop() override
    {
        QCoreApplication::instance()->removeNativeEventFilter(this);
        listen(RIDEV_REMOVE, nullptr);
        ClipCursor(nullptr);
        SetCursorPos(m_placeBefore.x, m_placeBefore.y);
    }

    bool nativeEventFilter(const QByteArray& type, void* message, qintptr* /*result*/) override
    {
        const MSG& event = *static_cast<MSG*>(message);
        // Windows lifts the clip when the window changes, as on the way to full screen.
        if (event.message == WM_WINDOWPOSCHANGED)
            clip();
        // Qt shows each queued message to its filters twice, under two types. Only one may count.
        if (event.message == WM_INPUT && type == "windows_generic_MSG")
            read(reinterpret_cast<HRAWINPUT>(event.lParam));
        return false;
    }

private:
    HWND handle() const { return reinterpret_cast<HWND>(m_view->window()->winId()); }

    static bool listen(DWORD flags, HWND target)
    {
        constexpr USHORT genericDesktop = 1;
        constexpr USHORT mouse = 2;
        const RAWINPUTDEVICE device{genericDesktop, mouse, flags, target};
        return RegisterRawInputDevices(&device, 1, sizeof device) != FALSE;
    }

    void clip() const
    {
        RECT client{};
        GetClientRect(handle(), &client);
        POINT middle{client.right / 2, client.bottom / 2};
        ClientToScreen(handle(), &middle);
        const RECT pixel{middle.x, middle.y, middle.x + 1, middle.y + 1};
        ClipCursor(&pixel);
    }

    void read(HRAWINPUT source)
    {
        RAWINPUT input{};
        UINT size = sizeof input;
        if (GetRawInputData(source, RID_INPUT, &input, &size, sizeof(RAWINPUTHEADER)) == UINT(-1) ||
            input.header.dwType != RIM_TYPEMOUSE)
            return;
        if ((input.data.mouse.usFlags & MOUSE_MOVE_ABSOLUTE) != 0)
            emit lost();
        else
            emit moved(input.data.mouse.lLastX);
    }

    QWidget* m_view;
    POINT m_placeBefore{};
};

} // namespace

std::unique_ptr<MouseCapture> createWindowsMouseCapture(QWidget* view)
{
    return std::make_unique<WindowsMouseCapture>(view);
}

} // namespace raymaze
