#pragma once

#include "render/import/GridReading.h"
#include "render/import/Ruling.h"

namespace raymaze {

/// The lines along one axis on which walls may stand.
struct WallLines {
    Ruling ruling;
    double thickness = 0;
};

/// Reads w x h cells as (2w + 1) x (2h + 1) squares. A wall is in doubt if it is faint or only
/// partly there, and a cell if ink grows into it from a wall. Returns nothing if the lines make no
/// maze.
std::optional<GridReading> readThinWalls(const InkPlane& ink, int threshold,
                                         const WallLines& across, const WallLines& down);

} // namespace raymaze
