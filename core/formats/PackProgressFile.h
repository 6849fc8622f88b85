#pragma once

#include "core/base/FileError.h"
#include "core/pack/PackProgress.h"

namespace raymaze {

Loaded<PackProgress> parsePackProgress(const QString& text);
QByteArray packProgressFile(const PackProgress& progress);

} // namespace raymaze
