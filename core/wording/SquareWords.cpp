#include "core/wording/SquareWords.h"

namespace raymaze {

QString SquareWords::name(SquareKind kind)
{
    using enum SquareKind;
    switch (kind) {
    case Wall: return tr("Wall");
    case Floor: return tr("Floor");
    case Start: return tr("Start");
    case Exit: return tr("Exit");
    case RedKey:
    case BlueKey:
    case YellowKey: return tr("Key: %1").arg(keyName(keyColour(kind).value()));
    case RedDoor:
    case BlueDoor:
    case YellowDoor: return tr("Door: %1").arg(keyName(doorColour(kind).value()));
    case Robot: return tr("Robot");
    case ShieldCell: return tr("Shield cell");
    case EnergyCell: return tr("Energy cell");
    }
    return {};
}

QString SquareWords::keyName(KeyColour colour)
{
    switch (colour) {
    case KeyColour::Red: return tr("red triangle");
    case KeyColour::Blue: return tr("blue circle");
    case KeyColour::Yellow: return tr("yellow square");
    }
    return {};
}

} // namespace raymaze
