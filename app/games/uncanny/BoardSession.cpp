#include "app/games/uncanny/BoardSession.h"

#include "core/wording/AnswerWords.h"
#include "core/wording/ExitWords.h"

namespace raymaze {

BoardSession::BoardSession(UncannyGame game, std::shared_ptr<const TilePictures> pictures,
                           BoardRole role)
    : m_game(std::move(game))
    , m_puzzle(m_game.definition.board, m_game.definition.rules.inForce())
    , m_role(role)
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
    if (result == MoveResult::Moved && endsOnGoal() && progress().position == m_puzzle.board.goal &&
        m_puzzle.moveRules().mayFinish(counters()))
        perform(Move::append());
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
    if (m_sums)
        m_sums.emplace(m_puzzle, counters());
    emit progressChanged();
}

QString BoardSession::refusalOf(Move move) const
{
    const Square here = progress().position;
    return ExitWords(m_puzzle, here, counters()).refusal(move.from(here));
}

bool BoardSession::wasOnlyUnfinished() const
{
    return AnswerWords::isOnlyUnfinished(m_puzzle, m_game.wrongAnswer);
}

void BoardSession::setShowsSums(bool shows)
{
    m_sums.reset();
    if (!shows)
        return;
    m_sums.emplace(m_puzzle, counters());
    markAssisted();
}

void BoardSession::reword(const RulesChoice& rules)
{
    m_game.definition.rules = rules;
    m_puzzle.rules = rules.inForce();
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

BoardKeeper::BoardKeeper(BoardSession& session, const PlayContext& context, const SavedGame* saved,
                         BoardView view)
    : m_session(session)
    , m_scorekeeper(context.scorekeeper)
    , m_saveName(saveName(session.game()))
    , m_saved{SavedBoard{session.game()}, context.packToSave(saved)}
    , m_view(view)
{
    m_clockTimer.setInterval(std::chrono::milliseconds(250));
    m_clockTimer.callOnTimeout(this, &BoardKeeper::countTime);
    connect(&session, &BoardSession::played, this, &BoardKeeper::save);
    connect(&session, &BoardSession::becameAssisted, this, &BoardKeeper::save);
    connect(&session, &BoardSession::retraced, this, &BoardKeeper::save);
    connect(&session, &BoardSession::marksChanged, this, &BoardKeeper::save);
    // The notes and the clock are saved only at intervals.
    connect(&session, &BoardSession::timePassed, this, [this](std::chrono::nanoseconds elapsed) {
        if (m_autosave.isDueAfter(elapsed))
            save();
    });
}

void BoardKeeper::start()
{
    m_sinceCounted.start();
    m_clockTimer.start();
    m_saved.playedAt = QDateTime::currentDateTimeUtc();
    save();
}

void BoardKeeper::stop()
{
    if (!isRunning())
        return;
    countTime();
    save();
    m_clockTimer.stop();
}

void BoardKeeper::setView(BoardView view)
{
    if (view == m_view)
        return;
    m_view = view;
    save();
}

void BoardKeeper::setWaiting(bool isWaiting)
{
    if (isRunning() && isWaiting != m_isWaiting)
        countTime();
    m_isWaiting = isWaiting;
}

std::optional<Record> BoardKeeper::submit()
{
    stop();
    return m_scorekeeper->submit(m_saveName, m_session.game(), m_saved.pack);
}

void BoardKeeper::countTime()
{
    const std::chrono::nanoseconds elapsed(m_sinceCounted.nsecsElapsed());
    m_sinceCounted.start();
    if (!m_isWaiting)
        m_session.addTime(elapsed);
}

void BoardKeeper::save()
{
    const UncannyGame& game = m_session.game();
    if (!m_saved.playedAt.isValid() || game.progress.isSolved)
        return;
    // A running copy of Raymaze in which only the clock moves must not overwrite another copy's
    // moves.
    UncannyGame before = m_saved.board()->game;
    before.ticks = game.ticks;
    if (before != game)
        m_saved.playedAt = QDateTime::currentDateTimeUtc();
    m_saved.state = SavedBoard{game, m_view};
    m_scorekeeper->save(m_saveName, m_saved);
}

} // namespace raymaze
