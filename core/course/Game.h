#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

/// The two maze games come first, in the order of Mode.
enum class Game { Explore, Robots, Uncanny };

inline constexpr std::array allGames{Game::Explore, Game::Robots, Game::Uncanny};
inline constexpr EnumNames<Game, 3> gameNames{{"explore", "robots", "uncanny"}};

constexpr Game gameOf(Mode mode)
{
    return Game(mode);
}

constexpr std::optional<Mode> mazeModeOf(Game game)
{
    return game != Game::Uncanny ? std::optional(Mode(game)) : std::nullopt;
}

} // namespace raymaze
