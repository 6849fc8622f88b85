#include "app/uncanny/BoardNarrator.h"

#include "app/play/SpokenKeys.h"
#include "app/uncanny/BoardSession.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/Announce.h"

namespace raymaze {

BoardNarrator::BoardNarrator(const BoardSession& session, const Controls& controls, QWidget& board)
    : m_session(session)
    , m_controls(controls)
    , m_board(board)
    , m_reviewed(session.progress().position)
{
    connect(&session, &BoardSession::played, this, &BoardNarrator::report);
}

/// As in "B3, 7, goal".
QString BoardNarrator::tile(Square square) const
{
    const Board& board = m_session.puzzle().board;
    QStringList parts{tileName(square), QString::number(board.at(square))};
    if (square == board.start)
        parts << tr("start");
    if (square == board.goal)
        parts << tr("goal");
    return parts.join(", ");
}

void BoardNarrator::greet()
{
    const Board& board = m_session.puzzle().board;
    announce(m_board, tr("Board, %1 by %1. You are on %2. The goal is %3.")
                          .arg(board.size)
                          .arg(tile(m_session.progress().position), tileName(board.goal)));
    announce(m_board, SpokenKeys::pointer(m_controls));
}

QString BoardNarrator::outcome(Move move, MoveResult result) const
{
    const Progress& progress = m_session.progress();
    const QString here = tileName(progress.position);
    const QString way = RulesWords::name(directionOf(move).value_or(Direction{}));
    switch (result) {
    case MoveResult::Moved: return tile(progress.position);
    case MoveResult::AtEdge: return tr("Edge. Still on %1.").arg(here);
    case MoveResult::Refused: return tr("Refused. %1 does not let you go %2.").arg(here, way);
    case MoveResult::Appended:
        return tr("Appended %1, number %2.").arg(here).arg(progress.appended.size());
    case MoveResult::WasReset: return tr("Reset. Back on %1.").arg(tile(progress.position));
    case MoveResult::WrongSubmission:
        return tr("Wrong sequence. Back on %1.").arg(tile(progress.position));
    case MoveResult::StrikeForMove:
        return tr("Strike %1. %2 does not let you go %3.").arg(progress.strikes).arg(here, way);
    case MoveResult::StrikeForAppend:
        return tr("Strike %1. %2 is not the next tile.").arg(progress.strikes).arg(here);
    case MoveResult::StruckOut: return tr("Third strike. Back on %1.").arg(tile(progress.position));
    case MoveResult::Solved: // The result's panel takes the focus, and says so.
    case MoveResult::Nothing: break;
    }
    return {};
}

void BoardNarrator::report(Move move, MoveResult result)
{
    m_reviewed = m_session.progress().position;
    emit reviewed(m_reviewed);
    announce(m_board, outcome(move, result));
}

void BoardNarrator::review(Direction direction)
{
    const bool isAtEdge = !m_session.puzzle().board.contains(m_reviewed.next(direction));
    if (!isAtEdge)
        m_reviewed = m_reviewed.next(direction);
    emit reviewed(m_reviewed);

    const QString text = m_reviewed == m_session.progress().position
                             ? tr("%1, you").arg(tile(m_reviewed))
                             : tile(m_reviewed);
    announce(m_board, isAtEdge ? tr("Edge. %1").arg(text) : text);
}

/// The review cursor's row, if the direction is east, or else its column.
QString BoardNarrator::line(Direction direction) const
{
    const Board& board = m_session.puzzle().board;
    const bool isRow = direction == Direction::East;
    QStringList digits;
    for (Square square = isRow ? Square{0, m_reviewed.y} : Square{m_reviewed.x, 0};
         board.contains(square); square = square.next(direction))
        digits << QString::number(board.at(square));

    const QString name = tileName(m_reviewed);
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

void BoardNarrator::perform(Action action)
{
    const Board& board = m_session.puzzle().board;
    switch (action) {
    case Action::ReadKeys: announce(m_board, SpokenKeys::list(m_controls, KeySet::Uncanny)); break;
    case Action::ReadPosition:
        announce(m_board, tr("You are on %1.").arg(tile(m_session.progress().position)));
        break;
    case Action::ReadGoal:
        announce(m_board, tr("The goal is %1, and the start %2.")
                              .arg(tileName(board.goal), tileName(board.start)));
        break;
    case Action::ReadAppended: announce(m_board, appended()); break;
    case Action::ReadRow: announce(m_board, line(Direction::East)); break;
    case Action::ReadColumn: announce(m_board, line(Direction::South)); break;
    case Action::ReviewUp: review(Direction::North); break;
    case Action::ReviewLeft: review(Direction::West); break;
    case Action::ReviewDown: review(Direction::South); break;
    case Action::ReviewRight: review(Direction::East); break;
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
    case Action::SwitchView:
        announce(m_board, view.isWalking ? tr("Walk view") : tr("Board view"));
        break;
    default: break;
    }
}

} // namespace raymaze
