#include "app/platform/ScreenSaver.h"

#include <QGuiApplication>

#include <X11/Xlib.h>

namespace raymaze {

void resetX11ScreenSaver()
{
    Display* display = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->display();
    XResetScreenSaver(display);
    XFlush(display);
}

} // namespace raymaze
