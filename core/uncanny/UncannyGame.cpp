#include "core/uncanny/UncannyGame.h"

namespace raymaze {
namespace {

MoveHistory::Standing standingOf(const Progress& progress)
{
    return {progress.position, progress.appended, progress.counters};
}

bool isUndoable(MoveResult result)
{
    return result == MoveResult::Moved || result == MoveResult::Appended ||
           result == MoveResult::WasReset;
}

/// Checks whether a move is one that the type refuses, whatever the counters show.
bool isAlwaysRefused(const Puzzle& puzzle, Leg exit)
{
    const OwnType* own = puzzle.rules.ownType(puzzle.rules.types[puzzle.board.at(exit.from)]);
    if (own && own->formula.readsCounters())
        return !isWithinReach(own->reach, exit.from, exit.to);
    return !puzzle.board.isIn(exit.to, puzzle.moveRules().chosenFrom(exit.from, {}));
}

/// Replays moves from a standing. Returns nothing if one of them does not belong in a history.
std::optional<MoveHistory::Standing> standingAfter(const Puzzle& puzzle,
                                                   const MoveHistory::Standing& origin,
                                                   const std::vector<Move>& moves)
{
    Progress progress{
        .position = origin.position, .appended = origin.appended, .counters = origin.counters};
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
    if (result == MoveResult::WrongSubmission || result == MoveResult::StruckOut) {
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
    if (done.empty() || progress.isSolved)
        return std::nullopt;
    undone.push_back(done.back());
    done.pop_back();
    const Standing before = standingAfter(puzzle, origin, done).value();
    progress.position = before.position;
    progress.appended = before.appended;
    progress.counters = before.counters;
    return undone.back();
}

std::optional<Move> MoveHistory::redo(const Puzzle& puzzle, Progress& progress)
{
    if (undone.empty() || progress.isSolved)
        return std::nullopt;
    done.push_back(undone.back());
    undone.pop_back();
    raymaze::play(puzzle, progress, done.back());
    return done.back();
}

bool MoveHistory::restore(const Puzzle& puzzle, Progress& progress) const
{
    const Standing first = done.empty() ? Standing{progress.position, progress.appended} : origin;
    // The counters are known only at the start.
    if (!puzzle.rules.counters.empty() && first != Standing{puzzle.board.start})
        return false;
    const std::optional<Standing> now = standingAfter(puzzle, first, done);
    if (!now || now->position != progress.position || now->appended != progress.appended ||
        !standingAfter(puzzle, *now, {undone.rbegin(), undone.rend()}))
        return false;
    progress.counters = now->counters;
    return true;
}

std::vector<Square> MoveHistory::pathTo(const Progress& progress) const
{
    std::vector<Square> path{progress.position};
    for (auto move = done.rbegin(); move != done.rend() && *move != Move::reset(); ++move) {
        if (move->goes())
            path.push_back({path.back().x - move->dx, path.back().y - move->dy});
    }
    std::ranges::reverse(path);
    return path;
}

UncannyGame UncannyGame::restarted() const
{
    return {.definition = definition,
            .isGuided = isGuided,
            .isAssisted = isAssisted,
            .seed = seed,
            .daily = daily,
            .packItem = packItem,
            .length = length,
            .logic = logic};
}

MoveResult UncannyGame::play(const Puzzle& puzzle, Move move)
{
    const Square from = progress.position;
    std::vector<Square> answer = progress.appended;
    answer.push_back(from);

    const MoveResult result = history.play(puzzle, progress, move);
    const Leg exit{from, move.from(from)};
    if (result == MoveResult::Moved) {
        triedExits[exit] = ExitMark::Open;
    } else if (isRefusal(move, result)) {
        if (isAlwaysRefused(puzzle, exit))
            triedExits[exit] = ExitMark::Shut;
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
    if (!isFresh || (!rules && !logic) || definition.rules.ruleseed != plainRuleseed)
        return std::nullopt;
    QStringList parts{"uncanny"};
    if (logic)
        parts << "logic";
    if (daily)
        parts << "daily" << daily->name();
    else if (logic)
        parts << logicRulesNames.of(logic->rules) << logicGradeNames.of(logic->grade);
    else
        parts << builtInRulesNames.of(*rules) << QString::number(definition.board.size);
    if (length)
        parts << boardLengthNames.of(*length);
    return parts.join(u'/') + (isAssisted ? assistedSuffix : "");
}

std::optional<UncannyGame> UncannyGame::outlineOfRecord(const QString& name)
{
    const QStringList parts = name.split(u'/');
    UncannyGame game{.isFresh = true, .isAssisted = name.endsWith(assistedSuffix)};
    const bool isLogic = parts.value(1) == "logic";
    if (const Daily day{QDate::fromString(parts.value(isLogic ? 3 : 2), Qt::ISODate)};
        day.date.isValid()) {
        game.daily = day;
        game.logic = isLogic ? std::optional(LogicCourse::ofDay(day)) : std::nullopt;
    } else if (isLogic) {
        game.logic = {logicRulesNames.find(parts.value(2)).value_or(LogicRules{}),
                      logicGradeNames.find(parts.value(3)).value_or(LogicGrade{})};
    } else {
        game.definition.rules = {builtInRulesNames.find(parts.value(1)).value_or(BuiltInRules{})};
        game.definition.board.size =
            std::clamp(parts.value(2).toInt(), boardSizes.front(), boardSizes.back());
        game.length = boardLengthNames.find(parts.value(3));
    }
    return game.recordName() == name ? std::optional(game) : std::nullopt;
}

} // namespace raymaze
