#pragma once

#include "core/course/Game.h"
#include "core/course/Series.h"
#include "core/uncanny/UncannyGame.h"

namespace raymaze {

/// The games that are offered each day.
enum class DailyGame { Puzzle, Explore, Expedition, Robots, Board, LogicMaze };

constexpr std::optional<Game> gameOfDaily(DailyGame daily)
{
    switch (daily) {
    case DailyGame::Puzzle:
    case DailyGame::Explore: return Game::Explore;
    case DailyGame::Expedition:
    case DailyGame::Robots: return Game::Robots;
    case DailyGame::Board:
    case DailyGame::LogicMaze: return Game::Uncanny;
    }
    return std::nullopt;
}

inline constexpr auto allDailyGames = enumValues<DailyGame, gameOfDaily>();

/// Returns nothing for a game that is played on a board.
constexpr std::optional<Series> seriesOf(DailyGame daily)
{
    if (daily == DailyGame::Puzzle)
        return puzzleSeries;
    if (daily == DailyGame::Expedition)
        return expeditionSeries;
    return mazeModeOf(gameOfDaily(daily).value());
}

/// Returns a day's game on a board, with only what names its record and its saved game.
inline UncannyGame outlineOf(DailyGame daily, Daily day)
{
    UncannyGame game{.isFresh = true, .daily = day};
    if (daily == DailyGame::LogicMaze)
        game.logic = LogicCourse::ofDay(day);
    return game;
}

inline DailyGame dailyGameOf(const UncannyGame& game)
{
    return game.logic ? DailyGame::LogicMaze : DailyGame::Board;
}

} // namespace raymaze
