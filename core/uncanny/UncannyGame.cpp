#include "core/uncanny/UncannyGame.h"

namespace raymaze {
namespace {

MoveHistory::Standing standingOf(const Progress& progress)
{
    return {progress.position, progress.appended};
}

bool isUndoable(MoveResult result)
{
    return result == MoveResult::Moved || result == MoveResult::Appended ||
           result == MoveResult::WasReset;
}

/// Replays moves from a standing. Returns nothing if one of them does not belong in a history.
std::optional<MoveHistory::Standing> standingAfter(const Puzzle& puzzle,
                                                   const MoveHistory::Standing& origin,
                                                   const std::vector<Move>& moves)
{
    Progress progress{origin.position, origin.appended};
    for (const Move move : moves) {
        if (!isUndoable(play(puzzle, progress, move)))
            return std::nullopt;
    }
    return standingOf(progress);
}

} // namespace

MoveResult MoveHistory::play(const Puzzle& puzzle, Progress& progress, Move move)
{
    const Standing before = standingOf(progress);
    const MoveResult result = raymaze::play(puzzle, progress, move);
    if (result == MoveResult::WrongSubmission || result == MoveResult::StruckOut ||
        result == MoveResult::Solved) {
        *this = {};
    } else if (standingOf(progress) != before) {
        if (done.empty())
            origin = before;
        done.push_back(move);
        undone.clear();
    }
    return result;
}

std::optional<Move> MoveHistory::undo(const Puzzle& puzzle, Progress& progress)
{
    if (done.empty())
        return std::nullopt;
    undone.push_back(done.back());
    done.pop_back();
    const Standing before = standingAfter(puzzle, origin, done).value();
    progress.position = before.position;
    progress.appended = before.appended;
    return undone.back();
}

std::optional<Move> MoveHistory::redo(const Puzzle& puzzle, Progress& progress)
{
    if (undone.empty())
        return std::nullopt;
    done.push_back(undone.back());
    undone.pop_back();
    raymaze::play(puzzle, progress, done.back());
    return done.back();
}

bool MoveHistory::fits(const Puzzle& puzzle, const Progress& progress) const
{
    const Standing now = standingOf(progress);
    return standingAfter(puzzle, origin, done) == now &&
           standingAfter(puzzle, now, {undone.rbegin(), undone.rend()});
}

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
