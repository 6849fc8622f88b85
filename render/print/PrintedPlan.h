#pragma once

#include "core/base/ProgressCallback.h"

#include <QByteArray>
#include <QString>

namespace raymaze {

struct Maze;

/// The plan in ink on white, as a PDF with a title and a legend if the path ends in .pdf, and else
/// as a PNG. Empty if `reportProgress` says to stop.
QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution,
                       const ProgressCallback& reportProgress = {});

} // namespace raymaze
