#pragma once

#include "core/import/Sketch.h"

// The maps of other games, each with a fixed legend. A reader gives nothing if the text is not its.

namespace raymaze {

/// An orthogonal map of the Tiled editor, as XML or as JSON. The layer that is named for walls or
/// collision is read, or else the first, as a grid of symbols. Nothing if the text is no such map.
std::optional<Loaded<Sketch>> readTiledMap(const QString& text, const ImportOptions& options);

std::optional<Loaded<Sketch>> readMovingAiMap(const QString& text, const ImportOptions& options);
std::optional<Loaded<Sketch>> readCub3dMap(const QString& text, const ImportOptions& options);

} // namespace raymaze
