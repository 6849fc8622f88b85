#pragma once

#include "core/base/FileError.h"
#include "core/run/Run.h"

namespace raymaze {

inline constexpr const char* runFormat = "raymaze-run";

/// The run's maze still has to be validated before it is replayed.
Loaded<Run> parseRun(const QString& text);

/// It holds no result: that comes only from playing the run again.
QByteArray runFile(const Run& run);
/// The same, unless it would be too large to open again.
Loaded<QByteArray> runFileWithinLimit(const Run& run);

} // namespace raymaze
