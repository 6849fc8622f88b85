#pragma once

#include "core/base/Records.h"

#include <QElapsedTimer>
#include <QTimer>

#include <optional>

namespace raymaze {

class BoardSession;
struct Profile;

/// Runs a board's clock, and keeps the board and its result in the profile.
class BoardKeeper : public QObject {
    Q_OBJECT

public:
    /// A lesson does not replace the unfinished board, and a playtest leaves no trace.
    enum class Occasion { Game, Lesson, Playtest };

    BoardKeeper(Profile& profile, BoardSession& session, Occasion occasion);

    /// From now until stop(), time counts and every change is stored.
    void start();
    void stop();
    /// For a solved board. Returns the record as it stood before.
    std::optional<Record> submit();

signals:
    void timeCounted();

private:
    bool isRunning() const { return m_clockTimer.isActive(); }
    void countTime();
    void store();
    void rememberPlace();

    Profile& m_profile;
    BoardSession& m_session;
    Occasion m_occasion;
    QElapsedTimer m_sinceCounted;
    QTimer m_clockTimer;
    QTimer m_storeTimer;
};

} // namespace raymaze
