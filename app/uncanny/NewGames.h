#pragma once

#include "core/course/Records.h"
#include "core/uncanny/BoardGenerator.h"

#include <QRandomGenerator>

namespace raymaze {

/// Nothing if the rules allow no board.
inline std::optional<UncannyGame> freshGame(int size, const RulesChoice& rules)
{
    auto game = generatedGame(size, QRandomGenerator::global()->generate(), rules);
    if (game)
        game->isFresh = true;
    return game;
}

/// Only its first solving sets a record, since the answer is known after that.
inline UncannyGame dailyGame(Daily daily, const Records& records)
{
    UncannyGame game = generatedGame(daily.boardSize(), daily.seed(), {}).value();
    game.daily = daily;
    game.isFresh = true;
    const QString name = game.recordName().value();
    game.isFresh = !records.contains(name) && !records.contains(name + "/assisted");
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
