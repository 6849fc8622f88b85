#include "app/play/CourseRecords.h"

#include "app/play/Session.h"
#include "app/profile/Profile.h"
#include "core/course/Par.h"
#include "core/pack/ContentKey.h"
#include "core/run/Replay.h"
#include "core/wording/UserText.h"

namespace raymaze {

CourseRecords::CourseRecords(Profile& profile, const Session& session,
                             std::shared_ptr<const Replay> friendsRun, bool isInPack)
    : m_profile(profile)
    , m_session(session)
    , m_friendsRun(std::move(friendsRun))
    , m_isInPack(isInPack)
{}

QString CourseRecords::expectedRecordName() const
{
    const bool isSlowed = m_profile.settings.factor(Setting::GameSpeed) < 1;
    return recordName(m_session.course(), m_session.isAssisted() || isSlowed).value_or(QString());
}

bool CourseRecords::earnsMedals() const
{
    return expectedRecordName() == recordName(m_session.course());
}

std::shared_ptr<const Replay> CourseRecords::findGhost() const
{
    if (!specOf(m_session.course().mode).hasGhost)
        return nullptr;
    if (m_friendsRun)
        return m_friendsRun;
    // The best of free play is as a rule from another maze.
    const auto best = m_profile.records.bestRun(expectedRecordName());
    return best && contentKey(*best->start.maze) == contentKey(*m_session.run().start.maze)
               ? std::make_shared<Replay>(*best)
               : nullptr;
}

std::optional<Record> CourseRecords::friendsResult() const
{
    const bool hasWon = m_friendsRun && m_friendsRun->end().world().outcome == Outcome::Won;
    return hasWon ? std::optional(m_friendsRun->result()) : std::nullopt;
}

void CourseRecords::beginAttempt()
{
    m_bestBefore = m_profile.records.best(expectedRecordName());
    if (!m_ghost || m_ghost->result() != m_bestBefore)
        m_ghost = findGhost();
}

void CourseRecords::rememberPlace()
{
    m_profile.lastVisit.setPlace(placeToContinue(false));
}

void CourseRecords::submit()
{
    const World& world = m_session.game().world();
    const std::optional<QString> name = m_session.recordName();
    if (world.outcome != Outcome::Won) {
        m_bestBefore = m_profile.records.best(name);
        return;
    }

    const Run& run = m_session.run();
    const Run* whole = std::ssize(run.commands) == world.ticks ? &run : nullptr;
    m_bestBefore = m_profile.records.submit(name, m_session.game().result(), whole);
    if (const auto* custom = std::get_if<CustomMaze>(&m_session.course().source); custom && name) {
        m_profile.packProgress.add(
            {.finished = {
                 {custom->key, {shortName(custom->maze->name), Par::basisOf(*custom->maze)}}}});
    }
    m_profile.lastVisit.setPlace(placeToContinue(true));
}

std::optional<LastPlace> CourseRecords::placeToContinue(bool isFinished) const
{
    const auto* custom = std::get_if<CustomMaze>(&m_session.course().source);
    if (!custom)
        return LastPlace{LastPlace::Kind::Course, m_session.run().code, isFinished};
    // A file may be gone by the next start, and a playtest has no key.
    if (m_isInPack && !custom->key.isEmpty())
        return LastPlace{LastPlace::Kind::PackItem, custom->key, isFinished};
    return std::nullopt;
}

} // namespace raymaze
