#pragma once

#include "core/base/Square.h"

namespace raymaze {

struct World;

// What happens between the player and the things of a maze. walk() calls these.

/// Takes the treasure on a square that the player has stepped onto, and notices a secret beside it.
void meetThingsAround(World& world, Square square);

/// Opens a secret that the player pushes against. If it is a lock, it returns that instead.
std::optional<Square> pushAgainstThings(World& world, Vec2 push);

void openLockInTheWay(World& world);

/// Notes the sign or the picture that the player faces, if any.
void readFacedText(World& world);

} // namespace raymaze
