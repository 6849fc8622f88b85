#include "app/uncanny/BoardSession.h"

namespace raymaze {

BoardSession::BoardSession(UncannyGame game, std::shared_ptr<const TilePictures> pictures)
    : m_game(std::move(game))
    , m_puzzle(m_game.definition.board, m_game.definition.rules.inForce())
    , m_pictures(std::move(pictures))
    , m_cursor(m_game.progress.position)
{}

void BoardSession::perform(Move move)
{
    const MoveResult result = m_game.play(m_puzzle, move);
    if (result == MoveResult::Nothing)
        return;
    followPlayer();
    emit played(move, result);
}

void BoardSession::undo()
{
    if (const std::optional<Move> move = m_game.history.undo(m_puzzle, m_game.progress)) {
        followPlayer();
        emit retraced(*move, true);
    }
}

void BoardSession::redo()
{
    if (const std::optional<Move> move = m_game.history.redo(m_puzzle, m_game.progress)) {
        followPlayer();
        emit retraced(*move, false);
    }
}

void BoardSession::followPlayer()
{
    m_cursor = m_game.progress.position;
    emit progressChanged();
}

void BoardSession::setPencilMarks(const PencilMarks& marks)
{
    m_game.pencil = marks;
    emit marksChanged();
}

void BoardSession::setCursor(Square tile)
{
    if (tile == m_cursor || !m_puzzle.board.contains(tile))
        return;
    m_cursor = tile;
    emit cursorMoved();
}

void BoardSession::setHighlight(const BoardHighlight& highlight)
{
    m_highlight = highlight;
    emit highlightChanged();
}

void BoardSession::addTime(std::chrono::nanoseconds elapsed)
{
    m_clock.add(elapsed);
    while (m_clock.takeTick())
        ++m_game.ticks;
    emit timePassed(elapsed);
}

void BoardSession::markAssisted()
{
    if (m_game.isAssisted)
        return;
    m_game.isAssisted = true;
    emit becameAssisted();
}

} // namespace raymaze
