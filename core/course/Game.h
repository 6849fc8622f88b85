#pragma once

#include "core/maze/Mode.h"

namespace raymaze {

/// What the home screen offers: each mode, and Uncanny, which is not played in a maze.
enum class Game { Explore, Robots, Uncanny };

constexpr Game gameOf(Mode mode)
{
    switch (mode) {
    case Mode::Explore: return Game::Explore;
    case Mode::Robots: return Game::Robots;
    }
    return {};
}

constexpr std::optional<Mode> mazeModeOf(Game game)
{
    for (const Mode mode : allModes) {
        if (gameOf(mode) == game)
            return mode;
    }
    return std::nullopt;
}

constexpr const char* storedNameOfGame(Game game)
{
    switch (game) {
    case Game::Explore: return storedNameOfMode(Mode::Explore);
    case Game::Robots: return storedNameOfMode(Mode::Robots);
    case Game::Uncanny: return "uncanny";
    }
    return nullptr;
}

inline constexpr auto allGames = enumValues<Game, storedNameOfGame>();
inline constexpr auto gameNames = enumNames<Game, storedNameOfGame>();

/// Checks whether a game's records are scores, and not times.
constexpr bool hasScore(Game game)
{
    const std::optional<Mode> mode = mazeModeOf(game);
    return mode && specOf(*mode).hasScore;
}

} // namespace raymaze
