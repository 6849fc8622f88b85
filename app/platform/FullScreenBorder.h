#pragma once

class QWindow;

namespace raymaze {

/// Windows shows no dialog or menu over an OpenGL window that fills the screen, unless the window
/// has a border of one pixel. Defined only on Windows.
void keepBorderInFullScreen(QWindow& window);

} // namespace raymaze
