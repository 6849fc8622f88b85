#pragma once

#include "core/base/Enums.h"

namespace raymaze {

/// A landmark that stands on the floor, and blocks nothing.
enum class Prop {
    Lamp,
    Brazier,
    Statue,
    Plant,
    Fountain,
    Well,
    Clock,
    Table,
    Chair,
    Bed,
    Cradle,
    Piano,
    Bookcase,
    Mirror,
    Crates,
    Telescope,
    Machine,
    Doll,
    Tree,
    Tower,
    King,
};

constexpr const char* storedNameOfProp(Prop prop)
{
    switch (prop) {
    case Prop::Lamp: return "lamp";
    case Prop::Brazier: return "brazier";
    case Prop::Statue: return "statue";
    case Prop::Plant: return "plant";
    case Prop::Fountain: return "fountain";
    case Prop::Well: return "well";
    case Prop::Clock: return "clock";
    case Prop::Table: return "table";
    case Prop::Chair: return "chair";
    case Prop::Bed: return "bed";
    case Prop::Cradle: return "cradle";
    case Prop::Piano: return "piano";
    case Prop::Bookcase: return "bookcase";
    case Prop::Mirror: return "mirror";
    case Prop::Crates: return "crates";
    case Prop::Telescope: return "telescope";
    case Prop::Machine: return "machine";
    case Prop::Doll: return "doll";
    case Prop::Tree: return "tree";
    case Prop::Tower: return "tower";
    case Prop::King: return "king";
    }
    return nullptr;
}

inline constexpr auto allProps = enumValues<Prop, storedNameOfProp>();
inline constexpr auto propNames = enumNames<Prop, storedNameOfProp>();

} // namespace raymaze
