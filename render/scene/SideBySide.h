#pragma once

#include <functional>

namespace raymaze {

/// Calls paint(0) to paint(count - 1) on all cores, and waits for them.
void paintSideBySide(int count, const std::function<void(int)>& paint);

} // namespace raymaze
