#include "core/uncanny/UncannyGame.h"

namespace raymaze {

UncannyGame UncannyGame::restarted() const
{
    return {.definition = definition,
            .isGuided = isGuided,
            .isAssisted = isAssisted,
            .seed = seed,
            .daily = daily,
            .packItem = packItem,
            .length = length};
}

MoveResult UncannyGame::play(const Puzzle& puzzle, Move move)
{
    const Square from = progress.position;
    std::vector<Square> answer = progress.appended;
    answer.push_back(from);

    const MoveResult result = history.play(puzzle, progress, move);
    if (const auto side = directionOf(move)) {
        if (result != MoveResult::AtEdge && result != MoveResult::Nothing)
            triedExits[{from, *side}] =
                result == MoveResult::Moved ? ExitMark::Open : ExitMark::Shut;
    } else if (isWrongAnswer(move, result)) {
        wrongAnswer = std::move(answer);
    }
    return result;
}

std::optional<QString> UncannyGame::recordName() const
{
    if (!packItem.isEmpty())
        return recordNameOfPackBoard(packItem, isAssisted);
    const auto* rules = std::get_if<BuiltInRules>(&definition.rules.base);
    if (!isFresh || !rules || definition.rules.ruleseed != plainRuleseed)
        return std::nullopt;
    QStringList parts{"uncanny"};
    if (daily)
        parts << "daily" << daily->name();
    else
        parts << builtInRulesNames.of(*rules) << QString::number(definition.board.size);
    if (length)
        parts << boardLengthNames.of(*length);
    return parts.join(u'/') + (isAssisted ? assistedSuffix : "");
}

} // namespace raymaze
