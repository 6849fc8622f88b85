#pragma once

#include <QObject>

#include <memory>

namespace raymaze {

/// Keeps the pointer in a view, and reports the mouse's motion: raw, except on macOS.
class MouseCapture : public QObject {
    Q_OBJECT

public:
    /// Null where there is no way to do that.
    static std::unique_ptr<MouseCapture> create(QWidget* view);

    virtual bool start() = 0;
    virtual void stop() = 0;

signals:
    void moved(double pixelsToTheRight);
    /// The device has turned out not to report motion, as in a virtual machine.
    void lost();
};

/// Each is defined only in a build for its platform, and gives null if the display server lacks
/// what it needs.
std::unique_ptr<MouseCapture> createX11MouseCapture(QWidget* view);
std::unique_ptr<MouseCapture> createWaylandMouseCapture(QWidget* view);
std::unique_ptr<MouseCapture> createWindowsMouseCapture(QWidget* view);
std::unique_ptr<MouseCapture> createMacMouseCapture(QWidget* view);

} // namespace raymaze
