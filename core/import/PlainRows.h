#pragma once

#include <QString>

namespace raymaze {

/// Strips what source code, JSON or Markdown puts around a grid, and leaves one row on each line.
QString plainRowsIn(QString text);

} // namespace raymaze
