#pragma once

#include "core/base/ProgressCallback.h"

#include <QString>

namespace raymaze {

struct Maze;

/// Returns a file of the maze's plan, in ink on white. The path's suffix chooses the form: a PDF
/// with a title and a legend, an SVG, plain text (.txt), or else a PNG. The result is empty if
/// `reportProgress` says to stop.
QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution,
                       const ProgressCallback& reportProgress = {});

} // namespace raymaze
