#pragma once

#include "app/profile/LastVisit.h"
#include "core/base/Records.h"

#include <memory>
#include <optional>

namespace raymaze {

class Replay;
class Session;
struct Profile;

/// What a session's course has to do with the profile: the result and the ghost to beat, and
/// storing what the player achieves.
class CourseRecords {
public:
    /// A friend's run, if there is one, is the one to beat.
    CourseRecords(Profile& profile, const Session& session,
                  std::shared_ptr<const Replay> friendsRun, bool isInPack);

    /// Looks up the record and the ghost as they stand now.
    void beginAttempt();
    void rememberPlace();
    /// Call it once the game has ended.
    void submit();

    /// The record as it stood before this attempt.
    std::optional<Record> bestBefore() const { return m_bestBefore; }
    bool hasFriendsRun() const { return m_friendsRun != nullptr; }
    /// Nothing unless the friend has won.
    std::optional<Record> friendsResult() const;
    const std::shared_ptr<const Replay>& ghost() const { return m_ghost; }
    /// Not with any assist.
    bool earnsMedals() const;

private:
    /// Empty if the course keeps no record.
    QString expectedRecordName() const;
    std::shared_ptr<const Replay> findGhost() const;
    std::optional<LastPlace> placeToContinue(bool isFinished) const;

    Profile& m_profile;
    const Session& m_session;
    std::shared_ptr<const Replay> m_friendsRun;
    bool m_isInPack;
    std::shared_ptr<const Replay> m_ghost;
    std::optional<Record> m_bestBefore;
};

} // namespace raymaze
