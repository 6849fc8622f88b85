#pragma once

#include "core/base/Records.h"
#include "core/formats/FileError.h"

namespace raymaze {

Loaded<Records> parseRecords(const QString& text);
QByteArray recordsFile(const Records& records);

} // namespace raymaze
