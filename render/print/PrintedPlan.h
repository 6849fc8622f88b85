#pragma once

#include "core/base/ProgressCallback.h"

#include <QByteArray>
#include <QString>

namespace raymaze {

struct Maze;

/// The plan in ink on white. The end of the path chooses the form: a PDF with a title and a legend,
/// an SVG, plain text (.txt), or else a PNG. Empty if `reportProgress` says to stop.
QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution,
                       const ProgressCallback& reportProgress = {});

} // namespace raymaze
