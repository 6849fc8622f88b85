#pragma once

#include "core/import/Sketch.h"

// The maps of other games, each with a fixed legend. A reader gives nothing if the text is not its.

namespace raymaze {

std::optional<Loaded<Sketch>> readMovingAiMap(const QString& text, const ImportOptions& options);
std::optional<Loaded<Sketch>> readCub3dMap(const QString& text, const ImportOptions& options);

} // namespace raymaze
