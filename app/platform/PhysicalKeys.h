#pragma once

#include <Qt>

class QKeyEvent;

namespace raymaze {

/// For a key in the three rows of letters, what it would be on a US keyboard.
/// Any other key is itself.
Qt::Key keyPosition(const QKeyEvent& event);

} // namespace raymaze
