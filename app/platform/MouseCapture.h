#pragma once

#include <QObject>

#include <memory>

namespace raymaze {

/// Hides the pointer, keeps it in a view, and reports the mouse's motion without acceleration.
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

/// Null if the X server lacks XInput 2.2. Defined only in a build with XInput2.
std::unique_ptr<MouseCapture> createX11MouseCapture(QWidget* view);

} // namespace raymaze
