#pragma once

#include "core/maze/SquareKind.h"

#include <Qt>

namespace raymaze {

/// Every kind of square is a brush in the editor. This is the key that picks it.
constexpr Qt::Key brushKeyOf(SquareKind kind)
{
    switch (kind) {
    case SquareKind::Wall: return Qt::Key_W;
    case SquareKind::Floor: return Qt::Key_F;
    case SquareKind::Start: return Qt::Key_S;
    case SquareKind::Exit: return Qt::Key_E;
    case SquareKind::RedKey: return Qt::Key_1;
    case SquareKind::BlueKey: return Qt::Key_2;
    case SquareKind::YellowKey: return Qt::Key_3;
    case SquareKind::RedDoor: return Qt::Key_4;
    case SquareKind::BlueDoor: return Qt::Key_5;
    case SquareKind::YellowDoor: return Qt::Key_6;
    case SquareKind::Robot: return Qt::Key_7;
    case SquareKind::ShieldCell: return Qt::Key_8;
    case SquareKind::EnergyCell: return Qt::Key_9;
    }
    return {};
}

} // namespace raymaze
