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
    case TeleporterX:
    case TeleporterY:
    case TeleporterZ: return tr("Teleporter %1").arg(symbolOf(kind));
    case GateEast: return tr("Gate to the east");
    case GateSouth: return tr("Gate to the south");
    case GateWest: return tr("Gate to the west");
    case GateNorth: return tr("Gate to the north");
    case Switch: return tr("Switch");
    case ShutBarrier: return tr("Shut barrier");
    case OpenBarrier: return tr("Open barrier");
    case Turret: return tr("Turret");
    case Hunter: return tr("Hunter");
    case Guard: return tr("Guard");
    }
    return {};
}

QString SquareWords::name(Theme theme)
{
    switch (theme) {
    case Theme::Keep: return tr("Keep");
    case Theme::Temple: return tr("Temple");
    case Theme::Cellar: return tr("Cellar");
    case Theme::Glacier: return tr("Glacier");
    case Theme::Station: return tr("Station");
    case Theme::Foundry: return tr("Foundry");
    case Theme::Garden: return tr("Garden");
    }
    return {};
}

QStringList SquareWords::mechanisms()
{
    return {tr("A teleporter puts you on its twin, which has the same letter. To go back, step off "
               "and on again."),
            tr("A gate is entered and left only in the direction of its arrows."),
            tr("Each step onto a switch flips the barriers that bear its shape: the shut ones "
               "open, and the open ones shut.")};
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
