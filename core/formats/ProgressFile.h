#pragma once

#include "core/course/PlayerProgress.h"
#include "core/formats/FileError.h"

namespace raymaze {

Loaded<PlayerProgress> parseProgress(const QString& text);
QByteArray progressFile(const PlayerProgress& progress);

} // namespace raymaze
