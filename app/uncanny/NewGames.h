#pragma once

#include "core/uncanny/BoardGenerator.h"
#include "core/uncanny/Documents.h"

#include <QRandomGenerator>

namespace raymaze {

/// A board that nobody has seen, if the rules allow one.
inline std::optional<UncannyGame> freshGame(int size, const RulesChoice& rules)
{
    const auto board = generateBoard(size, QRandomGenerator::global()->generate(), rules.inForce());
    if (!board)
        return std::nullopt;
    return UncannyGame{.document = {*board, rules}, .isFresh = true};
}

/// 6x6 has the easiest code, and this seed's route is short.
inline UncannyGame guidedGame()
{
    return {.document = {generateBoard(6, 1, RulesChoice().inForce()).value()},
            .isGuided = true,
            .isAssisted = true};
}

} // namespace raymaze
