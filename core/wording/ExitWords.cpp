#include "core/wording/ExitWords.h"

#include "core/wording/FormulaWords.h"
#include "core/wording/RulesWords.h"
#include "core/wording/UserText.h"

namespace raymaze {

namespace {

/// Checks whether a formula reads more of the board than the two tiles of a move.
bool needsWorking(const Expression& part)
{
    return part.isList || part.uses(FormulaFunction::Tile) ||
           std::ranges::any_of(part.operands, needsWorking);
}

} // namespace

ExitWords::ExitWords(const Puzzle& puzzle, Square tile, Counters counters)
    : m_puzzle(puzzle)
    , m_board(puzzle.board)
    , m_tile(tile)
    , m_counters(counters)
    , m_type(puzzle.rules.types[m_board.at(tile)])
    , m_reach(puzzle.rules.reachOf(m_board.at(tile)))
    , m_chosen(puzzle.moveRules().chosenFrom(tile, counters))
    , m_open(puzzle.exitsFrom(tile, counters))
{}

QString ExitWords::nameOf(Leg move)
{
    const std::optional<Direction> side = directionBetween(move.from, move.to);
    return side ? RulesWords::name(*side) : tr("to %1").arg(tileName(move.to));
}

QString ExitWords::builtInRule(const BoardSums& sums) const
{
    const Ruleset& rules = m_puzzle.rules;
    const MoveType type = std::get<MoveType>(m_type);
    const bool picksBoth = rules.pick == Pick::ClosestAndFurthest;
    const int base = sums.baseOf(type, m_tile);
    const int target = targetOf(sums, rules, type, m_tile);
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
        source = tr("The goal, %1, shows %2.").arg(tileName(m_board.goal)).arg(base);
        break;
    case MoveType::Total: source = tr("All tiles add up to %1.").arg(base); break;
    case MoveType::Center: source = tr("The middle of the board comes to %1.").arg(base); break;
    case MoveType::CornerSum: source = tr("The corners add up to %1.").arg(base); break;
    case MoveType::Cross:
        source = tr("This row's sum times this column's is %1 × %2 = %3.")
                     .arg(sums.rows[m_tile.y])
                     .arg(sums.columns[m_tile.x])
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
        pickRule()}
        .join(u' ');
}

QString ExitWords::builtInReason(const BoardSums& sums, Direction side) const
{
    const MoveType type = std::get<MoveType>(m_type);
    const Square next = m_tile.next(side);
    if (type == MoveType::Border) {
        QString sum = tr("sum %1").arg(sums.borders[int(side)]);
        if (!m_board.contains(next))
            return (m_puzzle.rules.borderTurnsBack && bordersPick(sums, m_puzzle.rules.pick, side)
                        ? tr("%1, off the board: turns back")
                        : tr("%1, off the board"))
                .arg(sum);
        if (m_board.isIn(next, m_chosen) && !bordersPick(sums, m_puzzle.rules.pick, side))
            return tr("%1, but %2 turns back").arg(sum, RulesWords::name(opposite(side)));
        return sum;
    }
    if (!m_board.contains(next))
        return tr("off the board");
    if (type == MoveType::Corners)
        return tr("%1: column %2, row %3").arg(tileName(next)).arg(next.x).arg(next.y);
    return gapTo(next, targetOf(sums, m_puzzle.rules, type, m_tile));
}

QString ExitWords::pickRule() const
{
    const bool picksBoth = m_puzzle.rules.pick == Pick::ClosestAndFurthest;
    if (m_reach != MoveReach::Step)
        return picksBoth ? tr("The tiles within reach that are closest to it and furthest from it "
                              "are open.")
                         : tr("The tiles within reach that are closest to it are open.");
    return picksBoth ? tr("The neighbours closest to it and furthest from it are open.")
                     : tr("The neighbours closest to it are open.");
}

QString ExitWords::gapTo(Square next, FormulaNumber target) const
{
    return tr("%1 shows %2: off by %3")
        .arg(tileName(next))
        .arg(m_board.at(next))
        .arg(std::abs(m_board.at(next) - target));
}

QString ExitWords::factsOf(Square next) const
{
    const int distance = std::max(std::abs(next.x - m_tile.x), std::abs(next.y - m_tile.y));
    const bool mayVary =
        m_reach == MoveReach::Rook || m_reach == MoveReach::Bishop || m_reach == MoveReach::Queen;
    return mayVary ? tr("shows %1, and is %2 away").arg(m_board.at(next)).arg(distance)
                   : tr("%1 shows %2").arg(tileName(next)).arg(m_board.at(next));
}

QString ExitWords::verdict(Square to) const
{
    if (!m_board.isIn(to, m_chosen))
        return tr("shut");
    const auto after = m_puzzle.moveRules().countersAfter(m_tile, to, m_counters);
    if (after && m_puzzle.rules.counters.empty())
        return tr("✓ open");
    if (after)
        return tr("✓ open, then %1").arg(RulesWords::values(m_puzzle.rules, *after));
    const QString name = shortName(m_puzzle.rules.counters[after.error().index].name);
    const std::optional<FormulaNumber> value = after.error().value;
    return value ? tr("shut: %1 would be %2").arg(name, QString::number(*value))
                 : tr("shut: %1 would have no value").arg(name);
}

QString ExitWords::refusal(Square to) const
{
    const QString way = nameOf({m_tile, to});
    if (!m_board.isIn(to, m_chosen)) {
        return m_puzzle.rules.hasFixedSteps()
                   ? tr("%1 does not let you go %2.").arg(tileName(m_tile), way)
                   : tr("The rule “%1” does not let you go %2.").arg(RulesWords::name(m_type), way);
    }
    const auto after = m_puzzle.moveRules().countersAfter(m_tile, to, m_counters);
    if (after)
        return {};
    const Counter& counter = m_puzzle.rules.counters[after.error().index];
    if (!after.error().value)
        return tr("“%1” would have no value.").arg(shortName(counter.name));
    return tr("“%1” would be %2, but must stay from %3 to %4.")
        .arg(shortName(counter.name), QString::number(*after.error().value),
             QString::number(counter.min), QString::number(counter.max));
}

QString ExitWords::openWays() const
{
    QStringList names;
    for (const Square to : tilesToExplain({})) {
        if (m_board.isIn(to, m_open))
            names << (m_reach == MoveReach::Step ? nameOf({m_tile, to}) : tileName(to));
    }
    return names.join(", ");
}

/// Lists the places of the four neighbours, even off the board, or else the jumps worth a line.
std::vector<Square> ExitWords::tilesToExplain(std::optional<Square> asked) const
{
    std::vector<Square> tiles;
    if (m_reach == MoveReach::Step) {
        for (const Direction side : boardDirections)
            tiles.push_back(m_tile.next(side));
        return tiles;
    }
    tiles = m_board.tilesIn(m_chosen);
    const TileSet shut = tilesWithinReach(m_reach, m_board, m_tile) & ~m_chosen;
    if (shut != 0)
        tiles.push_back(asked && m_board.isIn(*asked, shut) ? *asked
                                                            : m_board.tilesIn(shut).front());
    return tiles;
}

TextSection::Table ExitWords::ways(const std::vector<Square>& tiles,
                                   const std::function<QString(Square)>& why) const
{
    TextSection::Table table{{tr("Way"), tr("Why"), tr("Exit")}};
    for (const Square to : tiles)
        table.append({m_reach == MoveReach::Step ? nameOf({m_tile, to}) : tileName(to), why(to),
                      verdict(to)});
    return table;
}

TextSection ExitWords::ownExplanation(const OwnType& type, TextSection section,
                                      std::optional<Square> asked, bool isForAuthor) const
{
    Evaluation evaluation(type.formula, m_board);
    evaluation.standOn(m_tile);
    evaluation.setCounters(m_counters);
    const bool steps = m_reach == MoveReach::Step;
    const QString formula = type.formula.text().simplified();
    // Arithmetic on counters and offsets tells a player less than the author's words and the facts
    // do.
    const bool showsWorking = isForAuthor || type.hasFixedSteps() ||
                              type.text.trimmed().isEmpty() ||
                              needsWorking(type.formula.expression());
    std::optional<FormulaNumber> target;
    if (type.formula.use() == FormulaUse::Target) {
        target = evaluation.value();
        section << formula + " → " + workingOf(type.formula, evaluation);
        if (!target)
            return section << tr("With no target, no way is open.");
        section << tr("So the target is %1.").arg(*target) + u' ' + pickRule();
    } else if (showsWorking) {
        section << (steps
                        ? tr("For each neighbour: %1. It is open unless that gives 0 or no value.")
                        : tr("For each tile within reach: %1. It is open unless that gives 0 or no "
                             "value."))
                       .arg(formula);
    }
    const std::vector<Square> tiles = tilesToExplain(asked);
    section << ways(tiles, [&](Square next) -> QString {
        if (!m_board.contains(next))
            return tr("off the board");
        if (target)
            return gapTo(next, *target);
        if (!showsWorking)
            return factsOf(next);
        evaluation.aimAt(next);
        return (steps ? tileName(next) + ": " : QString()) + workingOf(type.formula, evaluation);
    });
    if (!steps)
        section << tr("It reaches %1. All that is not listed is shut.")
                       .arg(RulesWords::describe(m_reach));
    return section;
}

TextSection ExitWords::explanation(std::optional<Square> asked) const
{
    return explanation(asked, false);
}

TextSection ExitWords::explanationForAuthor() const
{
    return explanation({}, true);
}

TextSection ExitWords::explanation(std::optional<Square> asked, bool isForAuthor) const
{
    TextSection section(tr("The exits of %1").arg(tileName(m_tile)));
    if (!m_puzzle.rules.counters.empty())
        section << tr("With %1:").arg(RulesWords::values(m_puzzle.rules, m_counters));
    const QString opening = tr("It shows %1, so its type is “%2”.")
                                .arg(m_board.at(m_tile))
                                .arg(RulesWords::name(m_type)) +
                            u' ';
    if (const OwnType* own = m_puzzle.rules.ownType(m_type))
        return ownExplanation(*own, section << opening + RulesWords::describe(*own), asked,
                              isForAuthor);
    const BoardSums sums(m_board);
    return section << opening + builtInRule(sums) << ways(tilesToExplain({}), [&](Square next) {
               return builtInReason(sums, directionBetween(m_tile, next).value());
           });
}

} // namespace raymaze
