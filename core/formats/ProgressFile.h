#pragma once

#include "core/base/FileError.h"
#include "core/course/PlayerProgress.h"

namespace raymaze {

Loaded<PlayerProgress> parseProgress(const QString& text);
QByteArray progressFile(const PlayerProgress& progress);

} // namespace raymaze
