#pragma once

#include "core/maze/Grid.h"

#include <QRect>

namespace raymaze {

/// The squares of an area that are wanted, joined to a rectangle wherever they follow each other in
/// a row.
template <typename IsWanted>
std::vector<QRect> runsIn(QRect area, IsWanted isWanted)
{
    std::vector<QRect> runs;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (!isWanted(Square{x, y}))
                continue;
            if (!runs.empty() && runs.back().topRight() == QPoint(x - 1, y))
                runs.back().setRight(x);
            else
                runs.emplace_back(x, y, 1, 1);
        }
    }
    return runs;
}

} // namespace raymaze
