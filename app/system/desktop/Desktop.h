#pragma once

#include <functional>
#include <memory>

class QObject;
class QWindow;

namespace raymaze {

/// Asks the desktop whether its user wants less motion. The answer may come later or never, and
/// does not come after `context` has been destroyed.
void askSystemReducesMotion(QObject* context, const std::function<void(bool)>& answer);

/// Asks in the same way whether a screen reader is running. Qt's own answer is yes wherever a
/// desktop merely offers its accessibility services.
void askScreenReaderRuns(QObject* context, const std::function<void(bool)>& answer);

/// The screen neither blanks nor locks for as long as one of these lives.
class ScreenSaverInhibitor {
public:
    virtual ~ScreenSaverInhibitor() = default;
};

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver();

/// Resets the X server's idle timer. Defined only in a build with XInput2.
void resetX11ScreenSaver();

/// Keeps a border of one pixel in full screen, without which Windows shows no dialog or menu over
/// an OpenGL window. Defined only on Windows.
void keepBorderInFullScreen(QWindow& window);

} // namespace raymaze
