#include "app/platform/MouseCapture.h"

#include <QGuiApplication>

namespace raymaze {

std::unique_ptr<MouseCapture> MouseCapture::create([[maybe_unused]] QWidget* view)
{
#ifdef RAYMAZE_HAS_XINPUT2
    if (QGuiApplication::platformName() == "xcb")
        return createX11MouseCapture(view);
#endif
    return nullptr;
}

} // namespace raymaze
