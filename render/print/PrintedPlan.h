#pragma once

#include <QByteArray>
#include <QString>

namespace raymaze {

struct Maze;

/// The plan in ink on white, as a PDF if the path ends in .pdf, and else as a PNG.
QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution);

} // namespace raymaze
