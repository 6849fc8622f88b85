#pragma once

#include "core/course/DailyGame.h"
#include "core/uncanny/BoardGenerator.h"

#include <QRandomGenerator>

namespace raymaze {

inline std::optional<UncannyGame> asFresh(std::optional<UncannyGame> game)
{
    if (game)
        game->isFresh = true;
    return game;
}

/// Generates a random board that can set a record. Returns nothing if the rules allow no board.
inline std::optional<UncannyGame> freshGame(int size, const RulesChoice& rules,
                                            std::optional<BoardLength> length = {},
                                            const ProgressCallback& reportProgress = {})
{
    return asFresh(
        generatedGame(size, QRandomGenerator::global()->generate(), rules, length, reportProgress));
}

inline std::optional<UncannyGame> freshGame(LogicCourse course,
                                            const ProgressCallback& reportProgress = {})
{
    return asFresh(generatedGame(course, QRandomGenerator::global()->generate(), reportProgress));
}

/// Generates a day's board. Only the first try sets a record, since the board is known after that.
inline UncannyGame dailyGame(Daily daily, bool isFirstTry, DailyGame which = DailyGame::Board)
{
    const std::optional<LogicCourse> logic = outlineOf(which, daily).logic;
    UncannyGame game = (logic ? generatedGame(*logic, daily.seed())
                              : generatedGame(daily.boardSize(), daily.seed(), {}))
                           .value();
    game.daily = daily;
    game.isFresh = isFirstTry;
    return game;
}

/// Generates the guided board: 6x6 has the easiest code, and this seed's route is short.
inline UncannyGame guidedGame()
{
    UncannyGame game = generatedGame(6, 1, {}).value();
    game.isGuided = game.isAssisted = true;
    return game;
}

} // namespace raymaze
