#pragma once

#include "app/games/common/PlayContext.h"
#include "app/games/common/Scorekeeper.h"
#include "app/games/maze/LockKeeper.h"
#include "app/games/maze/Session.h"

namespace raymaze {

class Session;

/// Joins a session to its scorekeeper: the result and the ghost to beat, the saved game, and what
/// the player achieves.
class MazeKeeper {
public:
    MazeKeeper(const Session& session, const MazeSetup& setup, const PlayContext& context);
    ~MazeKeeper();
    Q_DISABLE_COPY_MOVE(MazeKeeper)

    /// Looks up the record and the ghost as they stand now.
    void beginAttempt();
    /// Does nothing unless the game is being played or paused.
    void save(const QDateTime& playedAt = QDateTime::currentDateTimeUtc());
    /// Saves the game when that is due.
    void passTime(std::chrono::nanoseconds elapsed);
    /// Hands the result of the finished attempt to the scorekeeper.
    void submit();

    bool showsMap() const { return m_showsMap; }
    void toggleMap();
    /// Returns the markers on the present maze, which are saved with the game.
    MapMarkers& markers() { return m_markers; }

    /// Whether this attempt can set a record.
    bool counts() const;
    std::optional<Record> bestBefore() const { return m_bestBefore; }
    bool hasFriendsRun() const { return m_friendsRun != nullptr; }
    /// Returns the result of the friend's run, if that run was won.
    std::optional<Record> friendsResult() const;
    const std::shared_ptr<const Replay>& ghost() const { return m_ghost; }
    bool earnsMedals() const;
    const std::shared_ptr<LockKeeper>& locks() const { return m_locks; }

private:
    bool willBeAssisted() const;
    std::optional<QString> expectedRecordName() const;
    std::shared_ptr<const Replay> findGhost() const;

    const Session& m_session;

    std::shared_ptr<Scorekeeper> m_scorekeeper;
    std::shared_ptr<const Replay> m_friendsRun;
    QString m_saveName;
    QString m_pack;
    bool m_showsMap = false;
    MapMarkers m_markers;
    Autosave m_autosave;
    std::shared_ptr<const Replay> m_ghost;
    std::optional<Record> m_bestBefore;
    std::shared_ptr<LockKeeper> m_locks = std::make_shared<LockKeeper>();
};

} // namespace raymaze
