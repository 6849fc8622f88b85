#pragma once

#include "core/base/FileError.h"
#include "core/base/Records.h"

namespace raymaze {

Loaded<Records> parseRecords(const QString& text);
QByteArray recordsFile(const Records& records);

} // namespace raymaze
