#pragma once

#include "core/base/FileError.h"
#include "core/run/Run.h"

namespace raymaze {

inline constexpr const char* runFormat = "raymaze-run";

/// Reads a run. Its maze still has to be validated before it is replayed.
Loaded<Run> parseRun(const QString& text);

/// Writes a run. The file holds no result, which comes only from replaying it.
QByteArray runFile(const Run& run);
/// Writes a run, or fails if the file would be too large to open again.
Loaded<QByteArray> runFileWithinLimit(const Run& run);

} // namespace raymaze
