#pragma once

#include "core/import/Sketch.h"

// Readers for the maps of other games. Each returns nothing if the text is not in its format.

namespace raymaze {

/// Reads an orthogonal map of the Tiled editor, in XML or JSON. It takes the layer that is named
/// for walls or collision, or else the first, as a grid of symbols.
std::optional<Loaded<Sketch>> readTiledMap(const QString& text, const ImportOptions& options);

std::optional<Loaded<Sketch>> readMovingAiMap(const QString& text, const ImportOptions& options);
std::optional<Loaded<Sketch>> readCub3dMap(const QString& text, const ImportOptions& options);

} // namespace raymaze
