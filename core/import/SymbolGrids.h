#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

// The forms that have one symbol for each square. Each gives nothing if the lines are not in it.

/// Of 0 and 1, bare or separated.
std::optional<Loaded<Sketch>> readBinaryGrid(const QList<QStringView>& lines);

std::optional<Loaded<Sketch>> readMovingAiMap(const QList<QStringView>& lines);

std::optional<Loaded<Sketch>> readCub3dMap(const QList<QStringView>& lines);

} // namespace raymaze
