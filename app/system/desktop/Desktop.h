#pragma once

#include <functional>
#include <memory>

class QObject;
class QWindow;

namespace raymaze {

/// Asks the desktop whether its user wants less motion. The answer may come later, or never,
/// and does not come once the context has gone.
void askSystemReducesMotion(QObject* context, const std::function<void(bool)>& answer);

/// The screen neither blanks nor locks for as long as one of these lives.
class ScreenSaverInhibitor {
public:
    virtual ~ScreenSaverInhibitor() = default;
};

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver();

/// Tells the X server that the player is there. Defined only in a build with XInput2.
void resetX11ScreenSaver();

/// Windows shows no dialog or menu over an OpenGL window that fills the screen, unless the window
/// has a border of one pixel. Defined only on Windows.
void keepBorderInFullScreen(QWindow& window);

} // namespace raymaze
