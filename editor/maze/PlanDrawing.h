#pragma once

#include "core/maze/Maze.h"

#include <QRect>

class QIcon;
class QImage;

namespace raymaze {

struct MazeAnalysis;

/// One pixel for each square of the area: a tint for the distance from the start, a tint for what
/// cannot be reached, or both.
QImage overlayImage(const Maze& maze, const MazeAnalysis& analysis, const QRect& area,
                    bool showsDistance, bool showsUnreachable);

std::vector<Vec2> centresOf(const std::vector<Square>& route);

QIcon iconOf(Tile tile);

/// The plan in ink on white, as a PDF if the path ends in .pdf, and else as a PNG.
QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution);

} // namespace raymaze
