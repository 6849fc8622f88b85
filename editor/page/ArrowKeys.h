#pragma once

#include "core/maze/Square.h"

#include <Qt>

#include <optional>

namespace raymaze {

constexpr std::optional<Direction> directionOfArrow(int key)
{
    switch (key) {
    case Qt::Key_Right: return Direction::East;
    case Qt::Key_Down: return Direction::South;
    case Qt::Key_Left: return Direction::West;
    case Qt::Key_Up: return Direction::North;
    default: return std::nullopt;
    }
}

} // namespace raymaze
