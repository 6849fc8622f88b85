#pragma once

#include "tests/support/Mazes.h"

namespace raymaze::test {

/// A hall of 13x9 squares for Robots. The player starts at (1, 5), and the exit is at (13, 9).
inline Maze fightingHall(const std::map<Square, SquareKind>& pieces = {}, Things things = {})
{
    Maze hall{.grid = withWallAllRound({13, 9, SquareKind::Floor}),
              .mode = Mode::Robots,
              .things = std::move(things)};
    hall.grid[{1, 5}] = SquareKind::Start;
    hall.grid[{13, 9}] = SquareKind::Exit;
    for (const auto& [square, kind] : pieces)
        hall.grid[square] = kind;
    return hall;
}

inline Thing bossThing(Boss boss)
{
    return {.kind = ThingKind::Boss, .boss = boss};
}

inline Thing weaponThing(Weapon weapon)
{
    return {.kind = ThingKind::Weapon, .weapon = weapon};
}

} // namespace raymaze::test
