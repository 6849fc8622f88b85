#pragma once

#include <QString>

namespace raymaze {

/// A grid with one row on each line, and without what source code, JSON or Markdown puts around it.
QString plainRowsIn(QString text);

} // namespace raymaze
