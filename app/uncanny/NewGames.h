#pragma once

#include "core/uncanny/BoardGenerator.h"

#include <QRandomGenerator>

namespace raymaze {

/// Nothing if the rules allow no board.
inline std::optional<UncannyGame> freshGame(int size, const RulesChoice& rules,
                                            std::optional<BoardLength> length = {})
{
    auto game = generatedGame(size, QRandomGenerator::global()->generate(), rules, length);
    if (game)
        game->isFresh = true;
    return game;
}

/// Only the first try sets a record, since the board is known after that.
inline UncannyGame dailyGame(Daily daily, bool isFirstTry)
{
    UncannyGame game = generatedGame(daily.boardSize(), daily.seed(), {}).value();
    game.daily = daily;
    game.isFresh = isFirstTry;
    return game;
}

/// 6x6 has the easiest code, and this seed's route is short.
inline UncannyGame guidedGame()
{
    UncannyGame game = generatedGame(6, 1, {}).value();
    game.isGuided = game.isAssisted = true;
    return game;
}

} // namespace raymaze
