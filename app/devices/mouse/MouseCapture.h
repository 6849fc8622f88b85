#pragma once

#include <QObject>

#include <memory>

namespace raymaze {

/// Keeps the pointer inside a view, and reports the mouse's motion. Except on macOS, that motion is
/// raw, without acceleration.
class MouseCapture : public QObject {
    Q_OBJECT

public:
    /// Returns the capture for this platform, or null if there is none.
    static std::unique_ptr<MouseCapture> create(QWidget* view);

    virtual bool start() = 0;
    virtual void stop() = 0;

signals:
    void moved(double pixelsToTheRight);
    /// The device has turned out to report positions rather than motion, as in a virtual machine.
    void lost();
};

// Each of these is defined only in a build for its platform, and returns null if the display server
// lacks what it needs.
std::unique_ptr<MouseCapture> createX11MouseCapture(QWidget* view);
std::unique_ptr<MouseCapture> createWaylandMouseCapture(QWidget* view);
std::unique_ptr<MouseCapture> createWindowsMouseCapture(QWidget* view);
std::unique_ptr<MouseCapture> createMacMouseCapture(QWidget* view);

} // namespace raymaze
