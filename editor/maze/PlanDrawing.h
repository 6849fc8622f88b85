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

QIcon iconOf(SquareKind kind);

} // namespace raymaze
