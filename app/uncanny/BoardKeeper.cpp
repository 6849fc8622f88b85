#include "app/uncanny/BoardKeeper.h"

#include "app/profile/Profile.h"
#include "app/uncanny/BoardSession.h"
#include "core/wording/UserText.h"

namespace raymaze {

using namespace std::chrono_literals;

BoardKeeper::BoardKeeper(Profile& profile, BoardSession& session, Occasion occasion)
    : m_profile(profile), m_session(session), m_occasion(occasion)
{
    m_clockTimer.setInterval(250ms);
    m_clockTimer.callOnTimeout(this, &BoardKeeper::countTime);
    // For the notes and the time, in case the program is killed.
    m_storeTimer.setInterval(10s);
    m_storeTimer.callOnTimeout(this, &BoardKeeper::store);

    connect(&session, &BoardSession::played, this, &BoardKeeper::store);
    connect(&session, &BoardSession::becameAssisted, this, &BoardKeeper::store);
    connect(&session, &BoardSession::retraced, this, &BoardKeeper::store);
    connect(&session, &BoardSession::marksChanged, this, &BoardKeeper::store);
}

void BoardKeeper::start()
{
    if (const auto daily = m_session.game().daily)
        m_profile.progress.add(PlayerProgress::ofBeginningDailyBoard(daily->date));
    m_sinceCounted.start();
    m_clockTimer.start();
    m_storeTimer.start();
    rememberPlace();
    store();
}

void BoardKeeper::stop()
{
    store();
    m_clockTimer.stop();
    m_storeTimer.stop();
}

std::optional<Record> BoardKeeper::submit()
{
    stop();
    rememberPlace();
    const UncannyGame& game = m_session.game();
    const std::optional<Record> best =
        m_profile.records.submit(game.recordName(), {std::max(game.ticks, 1)});
    if (m_occasion != Occasion::Playtest)
        m_profile.progress.add({.hasSolvedBoard = true});
    if (!game.packItem.isEmpty())
        m_profile.packProgress.add(
            {.finished = {{game.packItem, {shortName(game.definition.name)}}}});
    return best;
}

void BoardKeeper::countTime()
{
    m_session.addTime(std::chrono::nanoseconds(m_sinceCounted.nsecsElapsed()));
    m_sinceCounted.start();
    emit timeCounted();
}

void BoardKeeper::store()
{
    if (!isRunning())
        return;
    countTime();
    if (m_occasion == Occasion::Game)
        m_profile.unfinishedBoard.keep(m_session.game());
}

void BoardKeeper::rememberPlace()
{
    const UncannyGame& game = m_session.game();
    if (m_occasion != Occasion::Playtest)
        m_profile.lastVisit.setPlace(
            LastPlace{game.packItem.isEmpty() ? LastPlace::Kind::Board : LastPlace::Kind::PackItem,
                      game.packItem, game.progress.isSolved});
}

} // namespace raymaze
