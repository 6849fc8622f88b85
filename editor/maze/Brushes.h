#pragma once

#include "core/maze/SquareKind.h"
#include "core/maze/Thing.h"

#include <Qt>

#include <variant>

namespace raymaze {

/// What the drawing tools put down.
using Brush = std::variant<SquareKind, ThingKind>;

/// Returns the key that picks a brush. Every kind of square is a brush in the editor.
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
    case SquareKind::TeleporterX: return Qt::Key_X;
    case SquareKind::TeleporterY: return Qt::Key_Y;
    case SquareKind::TeleporterZ: return Qt::Key_Z;
    case SquareKind::GateEast: return Qt::Key_Greater;
    case SquareKind::GateSouth: return Qt::Key_V;
    case SquareKind::GateWest: return Qt::Key_Less;
    case SquareKind::GateNorth: return Qt::Key_N;
    case SquareKind::Switch: return Qt::Key_Slash;
    case SquareKind::ShutBarrier: return Qt::Key_Equal;
    case SquareKind::OpenBarrier: return Qt::Key_Underscore;
    case SquareKind::Turret: return Qt::Key_T;
    case SquareKind::Hunter: return Qt::Key_H;
    case SquareKind::Guard: return Qt::Key_G;
    }
    return {};
}

/// A channel has no brush, and no key: it is a property of a switch or a barrier.
constexpr std::optional<QKeyCombination> brushKeyOf(ThingKind kind)
{
    switch (kind) {
    case ThingKind::Sign: return Qt::Key_Q;
    case ThingKind::Picture: return Qt::Key_U;
    case ThingKind::Prop: return Qt::Key_D;
    case ThingKind::Treasure: return Qt::Key_J;
    case ThingKind::Secret: return Qt::Key_K;
    case ThingKind::Lock: return Qt::Key_A;
    case ThingKind::Weapon: return Qt::SHIFT | Qt::Key_W;
    case ThingKind::Boss: return Qt::SHIFT | Qt::Key_B;
    case ThingKind::Generator: return Qt::SHIFT | Qt::Key_G;
    case ThingKind::Channel: break;
    }
    return std::nullopt;
}

/// Returns a thing as it is before its author has changed anything.
Thing newThing(ThingKind kind);

} // namespace raymaze
