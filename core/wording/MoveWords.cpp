#include "core/wording/MoveWords.h"

#include "core/wording/CodeWords.h"
#include "core/wording/FormulaWords.h"
#include "core/wording/RulesWords.h"

namespace raymaze {

QString MoveWords::ruleHere(const Puzzle& puzzle, const BoardSums& sums, Square tile)
{
    const Ruleset& rules = puzzle.rules;
    const MoveType type = std::get<MoveType>(rules.types[puzzle.board.at(tile)]);
    const bool picksBoth = rules.pick == Pick::ClosestAndFurthest;
    const int base = sums.baseOf(type, tile);
    const int target = targetOf(sums, rules, type, tile);
    QString source;
    switch (type) {
    case MoveType::Border:
        return picksBoth
                   ? tr("The borders with the highest and the lowest sum give the directions.")
                   : tr("The border with the highest sum gives the direction.");
    case MoveType::Corners: {
        QStringList digits;
        QStringList reduced;
        for (const int corner : sums.corners) {
            digits << QString::number(corner);
            reduced << QString::number(corner % sums.size);
        }
        return tr("The corners are %1, and mod %2 that is %3. A neighbour is open if its column "
                  "and its row, counted from 0, come from two different corners.")
            .arg(digits.join(", "))
            .arg(sums.size)
            .arg(reduced.join(", "));
    }
    case MoveType::Goal:
        source = tr("The goal, %1, shows %2.").arg(tileName(puzzle.board.goal)).arg(base);
        break;
    case MoveType::Total: source = tr("All tiles add up to %1.").arg(base); break;
    case MoveType::Center: source = tr("The middle of the board comes to %1.").arg(base); break;
    case MoveType::CornerSum: source = tr("The corners add up to %1.").arg(base); break;
    case MoveType::Cross:
        source = tr("This row's sum times this column's is %1 × %2 = %3.")
                     .arg(sums.rows[tile.y])
                     .arg(sums.columns[tile.x])
                     .arg(base);
        break;
    }
    const QString arithmetic =
        target == base % 10
            ? QString::number(target)
            : QString("%1 + %2 = %3").arg(base % 10).arg(rules.targetOffset).arg(target);
    return QStringList{
        source,
        (base >= 10 ? tr("By its last digit, the target is %1.") : tr("So the target is %1."))
            .arg(arithmetic),
        pickRule(rules.pick)}
        .join(u' ');
}

QString MoveWords::reason(const Puzzle& puzzle, const BoardSums& sums, Square tile, Direction side)
{
    const Board& board = puzzle.board;
    const MoveType type = std::get<MoveType>(puzzle.rules.types[board.at(tile)]);
    const Square next = tile.next(side);
    if (type == MoveType::Border) {
        QString sum = tr("sum %1").arg(sums.borders[int(side)]);
        if (!board.contains(next))
            return (puzzle.rules.borderTurnsBack && bordersPick(sums, puzzle.rules.pick, side)
                        ? tr("%1, off the board: turns back")
                        : tr("%1, off the board"))
                .arg(sum);
        if (puzzle.exits.allows(tile, side) && !bordersPick(sums, puzzle.rules.pick, side))
            return tr("%1, but %2 turns back").arg(sum, RulesWords::name(opposite(side)));
        return sum;
    }
    if (!board.contains(next))
        return tr("off the board");
    if (type == MoveType::Corners)
        return tr("%1: column %2, row %3").arg(tileName(next)).arg(next.x).arg(next.y);
    return gapTo(board, next, targetOf(sums, puzzle.rules, type, tile));
}

QString MoveWords::pickRule(Pick pick)
{
    return pick == Pick::ClosestAndFurthest
               ? tr("The neighbours closest to it and furthest from it are open.")
               : tr("The neighbours closest to it are open.");
}

QString MoveWords::gapTo(const Board& board, Square next, FormulaNumber target)
{
    return tr("%1 shows %2: off by %3")
        .arg(tileName(next))
        .arg(board.at(next))
        .arg(std::abs(board.at(next) - target));
}

TextSection::Table MoveWords::ways(const Puzzle& puzzle, Square tile,
                                   const std::function<QString(Direction)>& why)
{
    TextSection::Table table{{tr("Way"), tr("Why"), tr("Exit")}};
    for (const Direction side : boardDirections)
        table.append({RulesWords::name(side), why(side),
                      puzzle.exits.allows(tile, side) ? tr("✓ open") : tr("shut")});
    return table;
}

TextSection MoveWords::ownExits(const Puzzle& puzzle, Square tile, const OwnType& type,
                                TextSection section)
{
    const Board& board = puzzle.board;
    Evaluation evaluation(type.formula, board);
    evaluation.standOn(tile);
    const QString formula = type.formula.text().simplified();
    std::optional<FormulaNumber> target;
    if (type.formula.use() == FormulaUse::Target) {
        target = evaluation.value();
        section << formula + " → " + workingOf(type.formula, evaluation);
        if (!target)
            return section << tr("With no target, no neighbour is open.");
        section << tr("So the target is %1.").arg(*target) + u' ' + pickRule(puzzle.rules.pick);
    } else {
        section << tr("For each neighbour: %1. It is open unless that gives 0 or no value.")
                       .arg(formula);
    }
    return section << ways(puzzle, tile, [&](Direction side) -> QString {
               const Square next = tile.next(side);
               if (!board.contains(next))
                   return tr("off the board");
               if (target)
                   return gapTo(board, next, *target);
               evaluation.face(side);
               return tileName(next) + ": " + workingOf(type.formula, evaluation);
           });
}

TextSection MoveWords::exits(const Puzzle& puzzle, Square tile)
{
    const int digit = puzzle.board.at(tile);
    const TileType& type = puzzle.rules.types[digit];
    TextSection section(tr("The exits of %1").arg(tileName(tile)));
    const QString opening =
        tr("It shows %1, so its type is “%2”.").arg(digit).arg(RulesWords::name(type)) + u' ';
    if (const OwnType* own = puzzle.rules.ownType(type))
        return ownExits(puzzle, tile, *own, section << opening + RulesWords::describe(*own));
    const BoardSums sums(puzzle.board);
    return section << opening + ruleHere(puzzle, sums, tile)
                   << ways(puzzle, tile,
                           [&](Direction side) { return reason(puzzle, sums, tile, side); });
}

QString MoveWords::whyStuck(const Puzzle& puzzle, const Progress& progress, const Route& route)
{
    if (const auto wrong = firstWrongAppend(puzzle, progress))
        return tr("Only Undo or Reset can help now: %1 should not have been appended as tile "
                  "number %2.")
            .arg(tileName(progress.appended[*wrong]))
            .arg(*wrong + 1);
    return tr("Only Undo or Reset can help now: no moves lead from %1 to the next tile that you "
              "need.")
        .arg(tileName(route.blocked.value_or(Leg{}).from));
}

TextSection MoveWords::outlook(const Puzzle& puzzle, const Progress& progress)
{
    const Route route = wayToFinish(puzzle, progress);
    return TextSection(tr("Am I stuck?"))
           << (route.exists() ? tr("No. All that you have appended is right, and the board can be "
                                   "finished from here.")
                              : whyStuck(puzzle, progress, route));
}

TextSection MoveWords::nextMove(const Puzzle& puzzle, const Progress& progress)
{
    const Route route = wayToFinish(puzzle, progress);
    if (!route.exists())
        return TextSection(tr("Next: Reset")) << whyStuck(puzzle, progress, route);
    const int done = int(progress.appended.size());
    const QString stop = tileName(puzzle.stopAfter(done));
    const QString aim =
        done < puzzle.code.sequence.size()
            ? tr("The next tile to append is %3, number %1 of %2.")
                  .arg(done + 1)
                  .arg(puzzle.code.sequence.size())
                  .arg(stop)
            : tr("The sequence is complete. What is left is the goal, %1.").arg(stop);
    const auto side = directionOf(route.moves.front());
    if (!side)
        return TextSection(tr("Next: Append")) << aim + u' ' + tr("You are standing on it.");
    return TextSection(tr("Next: go %1").arg(RulesWords::name(*side)))
           << aim + u' ' +
                  tr("The shortest way there starts with %1.")
                      .arg(tileName(progress.position.next(*side)));
}

QString MoveWords::retraced(Move move, bool isUndone, Square position)
{
    QString what = move == Move::Append ? tr("Append") : tr("Reset");
    if (const auto side = directionOf(move))
        what = RulesWords::name(*side);
    return (isUndone ? tr("Undone: %1. On %2.") : tr("Redone: %1. On %2."))
        .arg(what, tileName(position));
}

TextSections MoveWords::solution(const Puzzle& puzzle)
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
    TextSections sections{
        TextSection(tr("The board")) << CodeWords::grid(board, markedDigit)
                                     << tr("The start is (%1), and the goal [%2].")
                                            .arg(tileName(board.start), tileName(board.goal)),
        TextSection(tr("The exits (up, right, down, left)")) << CodeWords::grid(
            board, [&](Square tile) { return puzzle.exits.letters(tile).leftJustified(1, u'-'); })};
    sections << CodeWords::working(puzzle);

    const Route route = puzzle.solution();
    if (route.blocked)
        sections << (TextSection(tr("No route"))
                     << tr("No moves lead from %1 to %2, so the board cannot be solved.")
                            .arg(tileName(route.blocked->from), tileName(route.blocked->to)));
    if (route.exists())
        sections << (TextSection(tr("A shortest route"))
                     << tr("Moves: %1. Each A is an Append.").arg(route.steps())
                     << route.letters().replace(u'A', "A ").trimmed());
    return sections;
}

QString LegendWords::rule(const Ruleset& rules, MoveType type, int size)
{
    const bool picksBoth = rules.pick == Pick::ClosestAndFurthest;
    const QString towards = picksBoth ? tr("closest to or furthest from %1") : tr("closest to %1");
    const auto byLastDigit = [&](const QString& number) {
        const QString digit = tr("%1 mod 10").arg(number);
        return towards.arg(
            rules.targetOffset == 0 ? digit : digit + " + " + QString::number(rules.targetOffset));
    };
    switch (type) {
    case MoveType::Goal: return towards.arg(tr("the goal's digit"));
    case MoveType::Total: return byLastDigit(tr("the total"));
    case MoveType::Cross: return byLastDigit(tr("row sum × column sum"));
    case MoveType::Center:
        return byLastDigit(size % 2 == 1 ? tr("the middle tile") : tr("the middle four"));
    case MoveType::CornerSum: return byLastDigit(tr("the corners"));
    case MoveType::Border:
        return picksBoth ? tr("towards the highest or lowest edge sum")
                         : tr("towards the highest edge sum");
    case MoveType::Corners: return tr("to a place named by two corners");
    }
    return {};
}

std::vector<LegendWords::Line> LegendWords::types(const Ruleset& rules, int size)
{
    std::vector<Line> lines;
    for (const TileType& type : rules.typesInUse()) {
        const OwnType* own = rules.ownType(type);
        lines.push_back(
            {rules.digitsOf(type), RulesWords::name(type),
             own ? RulesWords::describe(*own) : rule(rules, std::get<MoveType>(type), size)});
    }
    return lines;
}

QString LegendWords::code(const Ruleset& rules, int size)
{
    if (std::holds_alternative<NoCode>(rules.codeFor(size)))
        return tr("No code: only the way to the goal.");
    if (std::holds_alternative<Formula>(rules.codeFor(size)))
        return tr("A code by these rules' own formula.");
    switch (size) {
    case 4: return tr("The longest. One huge number, and about 19 tiles to append.");
    case 5:
        return tr("A word in a letter cipher, and %n tile(s) to append.", nullptr,
                  int(std::ranges::max(rules.words, {}, &QString::size).size()));
    default:
        return rules.specialNumber == SpecialNumber::Sum
                   ? tr("The quickest. One sum in base 36, and 2 tiles to append.")
                   : tr("The quickest. Four products in base 36, and about 4 tiles to append.");
    }
}

} // namespace raymaze
