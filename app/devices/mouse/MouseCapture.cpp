#include "app/devices/mouse/MouseCapture.h"

#include <QGuiApplication>

namespace raymaze {

std::unique_ptr<MouseCapture> MouseCapture::create([[maybe_unused]] QWidget* view)
{
#ifdef RAYMAZE_HAS_XINPUT2
    if (QGuiApplication::platformName() == "xcb")
        return createX11MouseCapture(view);
#endif
#ifdef RAYMAZE_HAS_WAYLAND
    if (QGuiApplication::platformName().startsWith("wayland"))
        return createWaylandMouseCapture(view);
#endif
#ifdef Q_OS_WIN
    if (QGuiApplication::platformName() == "windows")
        return createWindowsMouseCapture(view);
#endif
#ifdef Q_OS_MACOS
    if (QGuiApplication::platformName() == "cocoa")
        return createMacMouseCapture(view);
#endif
    return nullptr;
}

} // namespace raymaze
