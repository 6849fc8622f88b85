#include "core/wording/MoveWords.h"

#include "core/wording/CodeWords.h"
#include "core/wording/ExitWords.h"
#include "core/wording/FigureWords.h"
#include "core/wording/ProblemWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

namespace raymaze {

QString MoveWords::whyStuck(const Puzzle& puzzle, const Progress& progress)
{
    if (const auto wrong = firstWrongAppend(puzzle, progress))
        return tr("Only Undo or Reset can help now: %1 should not have been appended as tile "
                  "number %2.")
            .arg(tileName(progress.appended[*wrong]))
            .arg(*wrong + 1);
    const BoardAnalysis rest = BoardAnalysis::of(puzzle, situationOf(puzzle, progress));
    if (rest.isCutShort())
        return tr("There are too many ways on from here to tell. Undo leads back to where the "
                  "board could be won.");
    if (rest.obstacle == BoardAnalysis::Obstacle::FinishNeverHolds)
        return tr(
            "Only Undo or Reset can help now: you can reach the goal, but not so that it counts.");
    return tr("Only Undo or Reset can help now: no moves lead from %1 to the next tile that you "
              "need.")
        .arg(tileName(rest.blocked.from));
}

TextSection MoveWords::outlook(const Puzzle& puzzle, const Progress& progress)
{
    const Route route = wayToFinish(puzzle, progress);
    return TextSection(tr("Am I stuck?"))
           << (route.exists() ? tr("No. All that you have appended is right, and the board can be "
                                   "finished from here.")
                              : whyStuck(puzzle, progress));
}

TextSection MoveWords::nextMove(const Puzzle& puzzle, const Progress& progress)
{
    const Route route = wayToFinish(puzzle, progress);
    if (!route.exists())
        return TextSection(tr("Next: Reset")) << whyStuck(puzzle, progress);
    const int done = int(progress.appended.size());
    const QString stop = tileName(puzzle.stopAfter(done));
    const QString aim =
        done < puzzle.code.sequence.size()
            ? tr("The next tile to append is %3, number %1 of %2.")
                  .arg(done + 1)
                  .arg(puzzle.code.sequence.size())
                  .arg(stop)
            : (done == 0 ? tr("The goal is %1.")
                         : tr("The sequence is complete. What is left is the goal, %1."))
                  .arg(stop);
    const Square next = route.moves.front().from(progress.position);
    if (!route.moves.front().goes())
        return TextSection(tr("Next: Append")) << aim + u' ' + tr("You are standing on it.");
    return TextSection(tr("Next: go %1").arg(ExitWords::nameOf({progress.position, next})))
           << aim + u' ' + tr("The shortest way there starts with %1.").arg(tileName(next));
}

QString MoveWords::retraced(Move move, bool isUndone, const Ruleset& rules, Situation now)
{
    QString what = move == Move::append() ? tr("Append") : tr("Reset");
    if (move.goes())
        what = move.direction() ? RulesWords::name(*move.direction()) : tr("a jump");
    QString where = tileName(now.tile);
    if (!rules.counters.empty())
        where += ", " + RulesWords::values(rules, now.counters);
    return (isUndone ? tr("Undone: %1. On %2.") : tr("Redone: %1. On %2.")).arg(what, where);
}

QString MoveWords::spelling(const Route& route, const Ruleset& rules)
{
    return rules.jumps() ? CodeWords::tileNames(route.path())
                         : route.letters().replace(u'A', "A ").trimmed();
}

TextSections MoveWords::solution(const Puzzle& puzzle, const BoardAnalysis& analysis)
{
    const Board& board = puzzle.board;
    const auto markedDigit = [&](Square tile) {
        QString digit = QString::number(board.at(tile));
        if (tile == board.start)
            return QString("(%1)").arg(digit);
        if (tile == board.goal)
            return QString("[%1]").arg(digit);
        return digit;
    };
    TextSections sections{TextSection(tr("The board"))
                          << CodeWords::grid(board, markedDigit)
                          << tr("The start is (%1), and the goal [%2].")
                                 .arg(tileName(board.start), tileName(board.goal))};
    if (puzzle.rules.hasFixedSteps())
        sections << (TextSection(tr("The exits (up, right, down, left)"))
                     << CodeWords::grid(board, [exits = puzzle.fixedExits()](Square tile) {
                            return exits.letters(tile).leftJustified(1, u'-');
                        }));
    sections << CodeWords::working(puzzle);

    const Route& route = analysis.route;
    if (analysis.obstacle == BoardAnalysis::Obstacle::BlockedLeg)
        sections << (TextSection(tr("No route"))
                     << tr("No moves lead from %1 to %2, so the board cannot be solved.")
                            .arg(tileName(analysis.blocked.from), tileName(analysis.blocked.to)));
    else if (analysis.obstacle && analysis.obstacle != BoardAnalysis::Obstacle::NoSequence)
        sections << (TextSection(tr("No route"))
                     << ProblemWords::describe(*obstacleOf(puzzle, analysis)));
    if (route.exists())
        sections << (TextSection(tr("A shortest route"))
                     << (puzzle.rules.jumps() ? tr("Moves: %1.")
                                              : tr("Moves: %1. Each A is an Append."))
                            .arg(route.steps())
                     << spelling(route, puzzle.rules));
    if (route.exists() && !puzzle.rules.counters.empty())
        sections.back() << countersAlong(puzzle, route);
    if (analysis.figures)
        sections << (TextSection(tr("The figures")) << FigureWords::summary(*analysis.figures));
    return sections;
}

TextSection::Table MoveWords::countersAlong(const Puzzle& puzzle, const Route& route)
{
    TextSection::Table table{{tr("Tile"), tr("Digit")}};
    for (const Counter& counter : puzzle.rules.counters)
        table.front() << shortName(counter.name);

    Situation now = puzzle.start();
    for (const Square tile : route.path()) {
        now = puzzle.after(now, tile).value_or(now);
        table.append({tileName(tile), QString::number(puzzle.board.at(tile))});
        for (std::size_t index = 0; index < puzzle.rules.counters.size(); ++index)
            table.back() << QString::number(now.counters[index]);
    }
    return table;
}

} // namespace raymaze
