#include "app/devices/mouse/MouseCapture.h"
#include "app/system/desktop/MacAppKit.h"

#include <QWidget>

#include <CoreGraphics/CoreGraphics.h>

namespace raymaze {
namespace {

/// Detaches the cursor from the mouse and reads the events' deltas, which needs no permission.
class MacMouseCapture : public MouseCapture {
public:
    explicit MacMouseCapture(QWidget* view) : m_view(view) {}

    bool start() override
    {
        if (CGAssociateMouseAndMouseCursorPosition(false) != kCGErrorSuccess)
            return false;
        // The cursor moves into the view, or a click would go to whatever lies under it.
        const QPoint middle = m_view->mapToGlobal(m_view->rect().center());
        CGWarpMouseCursorPosition(CGPointMake(middle.x(), middle.y()));
        m_hasJumped = true;
        m_watch = appkit::watchMouse([this](double pixels) { report(pixels); });
        return true;
    }

    void stop() override
    {
        m_watch.reset();
        CGAssociateMouseAndMouseCursorPosition(true);
    }

private:
    void report(double pixels)
    {
        // The first delta includes the cursor's jump into the view.
        if (m_hasJumped)
            m_hasJumped = false;
        else
            emit moved(pixels);
    }

    QWidget* m_view;
    std::shared_ptr<void> m_watch;
    bool m_hasJumped = false;
};

} // namespace

std::unique_ptr<MouseCapture> createMacMouseCapture(QWidget* view)
{
    return std::make_unique<MacMouseCapture>(view);
}

} // namespace raymaze
