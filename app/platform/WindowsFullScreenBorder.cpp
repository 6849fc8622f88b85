#include "app/platform/FullScreenBorder.h"

#include <QWindow>

#include <qpa/qplatformwindow_p.h>

namespace raymaze {

void keepBorderInFullScreen(QWindow& window)
{
    if (auto* native = window.nativeInterface<QNativeInterface::Private::QWindowsWindow>())
        native->setHasBorderInFullScreen(true);
}

} // namespace raymaze
