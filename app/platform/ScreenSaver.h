#pragma once

#include <memory>

namespace raymaze {

/// The screen neither blanks nor locks for as long as one of these lives.
class ScreenSaverInhibitor {
public:
    virtual ~ScreenSaverInhibitor() = default;
};

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver();

/// Tells the X server that the player is there. Defined only in a build with XInput2.
void resetX11ScreenSaver();

} // namespace raymaze
