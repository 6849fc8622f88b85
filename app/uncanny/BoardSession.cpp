#include "app/uncanny/BoardSession.h"

namespace raymaze {

BoardSession::BoardSession(UncannyGame game, std::shared_ptr<const TilePictures> pictures)
    : m_game(std::move(game))
    , m_puzzle(m_game.definition.board, m_game.definition.rules.inForce())
    , m_pictures(std::move(pictures))
{}

void BoardSession::perform(Move move)
{
    const MoveResult result = play(m_puzzle, m_game.progress, move);
    if (result != MoveResult::Nothing)
        emit played(move, result);
}

void BoardSession::addTime(std::chrono::nanoseconds elapsed)
{
    m_clock.add(elapsed);
    while (m_clock.takeTick())
        ++m_game.ticks;
}

void BoardSession::markAssisted()
{
    if (m_game.isAssisted)
        return;
    m_game.isAssisted = true;
    emit becameAssisted();
}

} // namespace raymaze
