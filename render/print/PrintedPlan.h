#pragma once

#include "core/base/ProgressCallback.h"
#include "core/maze/Square.h"

#include <QByteArray>
#include <QString>

#include <vector>

namespace raymaze {

struct Maze;

// `route` is drawn in, and may be empty.

/// The walls as one shape, and each piece as its symbol in a circle.
QByteArray planAsSvg(const Maze& maze, const std::vector<Square>& route);

/// The maze's rows. Without a route, which is drawn with o, they open again as the same maze.
QByteArray planAsText(const Maze& maze, const std::vector<Square>& route);

/// The plan in ink on white. The end of the path chooses the form: a PDF with a title and a legend,
/// an SVG, plain text (.txt), or else a PNG. Empty if `reportProgress` says to stop.
QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution,
                       const ProgressCallback& reportProgress = {});

} // namespace raymaze
