#include "app/games/uncanny/BoardNarrator.h"

#include "app/devices/input/Controls.h"
#include "app/games/common/ControlHints.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/profile/settings/Settings.h"
#include "core/wording/ExitWords.h"
#include "core/wording/MoveWords.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/Speech.h"

namespace raymaze {

BoardNarrator::BoardNarrator(BoardSession& session, const Controls& controls, QWidget& board)
    : m_session(session), m_controls(controls), m_board(board)

{
    connect(&session, &BoardSession::played, this, [this](Move move, MoveResult result) {
        announceAtOnce(m_board, outcome(move, result));
    });
    connect(&session, &BoardSession::retraced, this, [this](Move move, bool isUndone) {
        announce(m_board,
                 MoveWords::retraced(move, isUndone, m_session.puzzle().rules,
                                     situationOf(m_session.puzzle(), m_session.progress())));
    });
}

QStringList BoardNarrator::marksOn(Square square) const
{
    const UncannyGame& game = m_session.game();
    QStringList parts;
    if (const QString letter = game.pencil.letterOn(square); !letter.isEmpty())
        parts << tr("letter %1").arg(letter);
    for (const int number : game.pencil.numbersOn(square))
        parts << tr("number %1").arg(number);
    const Board& board = m_session.puzzle().board;
    std::vector<Square> destinations;
    destinations.reserve(board.tileCount() + boardDirections.size());
    for (const Direction side : boardDirections)
        destinations.push_back(square.next(side));
    std::ranges::copy(
        board.tilesIn(board.allTiles() & ~tilesWithinReach(MoveReach::Step, board, square)),
        std::back_inserter(destinations));
    for (const Square to : destinations) {
        const std::optional<ExitMark> tried = markOf(game.triedExits, {square, to});
        if (tried && m_controls.settings().isOn(Setting::TriedExits))
            parts << (tried == ExitMark::Open ? tr("%1 taken") : tr("%1 refused"))
                         .arg(ExitWords::nameOf({square, to}));
        else if (const std::optional<ExitMark> guessed = markOf(game.pencil.exits, {square, to}))
            parts << (guessed == ExitMark::Open ? tr("%1 marked open") : tr("%1 marked shut"))
                         .arg(ExitWords::nameOf({square, to}));
    }
    return parts;
}

/// Describes a tile, as in "B3, 7, goal, number 2, up taken".
QString BoardNarrator::tile(Square square, const QString& counters) const
{
    const Board& board = m_session.puzzle().board;
    QStringList parts{tileName(square), QString::number(board.at(square))};
    // The counters come early, before the next key cuts them off.
    if (!counters.isEmpty())
        parts << counters;
    if (square == board.start)
        parts << tr("start");
    if (square == board.goal)
        parts << tr("goal");
    const std::optional<WorkedSums>& sums = m_session.sums();
    if (sums && sums->targets.contains(square))
        parts << tr("target %1").arg(sums->targets.at(square));
    if (sums && sums->labels.contains(square))
        parts << tr("label %1").arg(sums->labels.at(square));
    return (parts + marksOn(square)).join(", ");
}

QString BoardNarrator::standing() const
{
    return tile(m_session.progress().position,
                RulesWords::values(m_session.puzzle().rules, m_session.counters()));
}

QString BoardNarrator::offsetOf(Square square) const
{
    const Move way = Move::between(m_session.progress().position, square);
    QStringList parts;
    if (way.dx != 0)
        parts << QString::number(std::abs(way.dx)) + u' ' +
                     RulesWords::name(way.dx > 0 ? Direction::East : Direction::West);
    if (way.dy != 0)
        parts << QString::number(std::abs(way.dy)) + u' ' +
                     RulesWords::name(way.dy > 0 ? Direction::South : Direction::North);
    return parts.join(", ");
}

void BoardNarrator::greet()
{
    const Board& board = m_session.puzzle().board;
    announce(m_board, tr("Board, %1 by %1. You are on %2. The goal is %3.")
                          .arg(board.size)
                          .arg(standing(), tileName(board.goal)));
    if (m_session.puzzle().rules.jumps())
        announce(m_board, tr("The arrows move a cursor, and Append goes to its tile."));
    if (!m_session.highlight().areas.empty())
        announce(m_board, numbersOfRule());
    announce(m_board, SpokenKeys::hintAtList(m_controls));
}

QString BoardNarrator::outcome(Move move, MoveResult result) const
{
    const Progress& progress = m_session.progress();
    const QString here = tileName(progress.position);

    switch (result) {
    case MoveResult::Moved: return standing();
    case MoveResult::AtEdge: return tr("Edge. Still on %1.").arg(here);
    case MoveResult::Refused: return tr("Refused. %1").arg(m_session.refusalOf(move));
    case MoveResult::Appended:
        return tr("Appended %1, number %2.").arg(here).arg(progress.appended.size());
    case MoveResult::WasReset: return tr("Reset. Back on %1.").arg(standing());
    case MoveResult::WrongSubmission:
        return (m_session.wasOnlyUnfinished() ? tr("The goal did not count yet. Back on %1.")
                                              : tr("Wrong sequence. Back on %1."))
            .arg(standing());
    case MoveResult::StrikeForMove:
        return tr("Strike %1. %2").arg(progress.strikes).arg(m_session.refusalOf(move));
    case MoveResult::StrikeForAppend:
        if (m_session.wasOnlyUnfinished())
            return tr("Strike %1. The goal does not count yet.").arg(progress.strikes);
        return tr("Strike %1. %2 is not the next tile.").arg(progress.strikes).arg(here);
    case MoveResult::StruckOut: return tr("Third strike. Back on %1.").arg(standing());
    case MoveResult::Solved: // The result's panel takes the focus, and says so.
    case MoveResult::Nothing: break;
    }
    return {};
}

void BoardNarrator::review(Direction direction)
{
    const bool isAtEdge = !m_session.puzzle().board.contains(m_session.cursor().next(direction));
    m_session.setCursor(m_session.cursor().next(direction));
    const Square cursor = m_session.cursor();
    QString text = tile(cursor);
    if (cursor == m_session.progress().position)
        text = tr("%1, you").arg(text);
    else if (m_session.puzzle().rules.jumps())
        text += ", " + offsetOf(cursor);
    announce(m_board, isAtEdge ? tr("Edge. %1").arg(text) : text);
}

/// Reads the cursor's row if the direction is east, or else its column.
QString BoardNarrator::line(Direction direction) const
{
    const Board& board = m_session.puzzle().board;
    const bool isRow = direction == Direction::East;
    const Square cursor = m_session.cursor();
    QStringList digits;
    for (Square square = isRow ? Square{0, cursor.y} : Square{cursor.x, 0}; board.contains(square);
         square = square.next(direction))
        digits << QString::number(board.at(square));

    if (const std::optional<WorkedSums>& sums = m_session.sums())
        digits << tr("sum %1").arg(isRow ? sums->totals.rows[cursor.y]
                                         : sums->totals.columns[cursor.x]);
    const QString name = tileName(cursor);
    return isRow ? tr("Row %1: %2").arg(name.mid(1), digits.join(", "))
                 : tr("Column %1: %2").arg(name.left(1), digits.join(", "));
}

QString BoardNarrator::appended() const
{
    QStringList names;
    for (const Square square : m_session.progress().appended)
        names << tileName(square);
    return names.isEmpty() ? tr("Nothing appended yet")
                           : tr("%1 appended: %2").arg(names.size()).arg(names.join(", "));
}

QString BoardNarrator::withinReach() const
{
    const Board& board = m_session.puzzle().board;
    const Ruleset& rules = m_session.puzzle().rules;
    const Square here = m_session.progress().position;
    QStringList tiles;
    for (const Square to :
         board.tilesIn(tilesWithinReach(rules.reachOf(board.at(here)), board, here)))
        tiles << QString("%1: %2.")
                     .arg(rules.jumps() ? tileName(to) : ExitWords::nameOf({here, to}))
                     .arg(board.at(to));
    return tiles.isEmpty() ? tr("No tile is within reach.") : tiles.join(u' ');
}

QString BoardNarrator::numbersOfRule() const
{
    const Puzzle& puzzle = m_session.puzzle();
    const Board& board = puzzle.board;
    const Square here = m_session.progress().position;
    QStringList parts{tr("%1, rule “%2”.")
                          .arg(board.at(here))
                          .arg(RulesWords::name(puzzle.rules.types[board.at(here)]))};
    for (const BoardHighlight::Area& area :
         BoardHighlight::ofExits(puzzle, here, m_session.counters()).areas) {
        QStringList digits;
        for (const Square tile : board.tiles()) {
            if (area.contains(tile))
                digits << QString::number(board.at(tile));
        }
        const bool showsSum =
            m_session.sums() || std::ranges::count(m_session.highlight().areas, area) > 0;
        if (showsSum && !area.caption.isEmpty())
            digits.prepend(tr("sum %1").arg(area.sumOn(board)));
        const QString place = area.first == area.last
                                  ? tileName(area.first)
                                  : tr("%1 to %2").arg(tileName(area.first), tileName(area.last));
        parts << QString("%1: %2.").arg(place, digits.join(", "));
    }
    return parts.join(u' ');
}

void BoardNarrator::perform(Action action)
{
    const Board& board = m_session.puzzle().board;
    switch (action) {
    case Action::ReadKeys: announce(m_board, SpokenKeys::list(m_controls, KeySet::Uncanny)); break;
    case Action::ReadPosition: announce(m_board, tr("You are on %1.").arg(standing())); break;
    case Action::ReadGoal:
        announce(m_board, tr("The goal is %1, and shows %2. The start is %3.")
                              .arg(tileName(board.goal))
                              .arg(board.at(board.goal))
                              .arg(tileName(board.start)));
        break;
    case Action::ReadReach: announce(m_board, withinReach()); break;
    case Action::ReadRule: announce(m_board, numbersOfRule()); break;
    case Action::ReadAppended: announce(m_board, appended()); break;
    case Action::ReadRow: announce(m_board, line(Direction::East)); break;
    case Action::ReadColumn: announce(m_board, line(Direction::South)); break;

    default: break;
    }
}

void BoardNarrator::reportView(Action action, BoardViewOptions view)
{
    switch (action) {
    case Action::Map: announce(m_board, view.showsMap ? tr("Map shown") : tr("Map hidden")); break;
    case Action::Numbers:
        announce(m_board, view.showsNumbers ? tr("Numbers shown") : tr("Numbers hidden"));
        break;
    case Action::Sums:
        announce(m_board, view.showsSums
                              ? tr("Sums shown, which counts as assisted. All tiles add up to %1.")
                                    .arg(m_session.sums()->totals.total)
                              : tr("Sums hidden"));
        break;
    case Action::Pencil:
        announce(m_board, view.holdsPencil ? tr("Pencil") : tr("The pencil is put away."));
        break;
    case Action::SwitchView:
        announce(m_board, view.isWalking ? tr("Walk view") : tr("Board view"));
        break;
    default: break;
    }
}

} // namespace raymaze
