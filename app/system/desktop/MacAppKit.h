#pragma once

#include <functional>
#include <memory>

// The little that only Objective-C can ask of macOS.
namespace raymaze::appkit {

bool reducesMotion();
bool runsVoiceOver();

/// Reports each sideways motion of the mouse, in points, until the result is let go.
std::shared_ptr<void> watchMouse(const std::function<void(double)>& report);

} // namespace raymaze::appkit
