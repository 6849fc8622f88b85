#pragma once

#include "app/play/PlayContext.h"
#include "app/play/Scorekeeper.h"

#include <QElapsedTimer>
#include <QTimer>

namespace raymaze {

class BoardSession;

/// Runs a board's clock, and hands the board and its result to the scorekeeper.
class BoardKeeper : public QObject {
public:
    /// `saved` is the game that is taken up again, if any.
    BoardKeeper(BoardSession& session, const PlayContext& context, const SavedGame* saved,
                BoardView view);

    /// From now until stop(), time counts and every change is saved.
    void start();
    void stop();
    void setView(BoardView view);
    /// For a solved board. Returns the record as it stood before.
    std::optional<Record> submit();

private:
    bool isRunning() const { return m_clockTimer.isActive(); }
    void countTime();
    void save();

    BoardSession& m_session;
    std::shared_ptr<Scorekeeper> m_scorekeeper;
    QString m_saveName;
    /// As it was last saved. It has no time until play has begun.
    SavedGame m_saved;
    BoardView m_view;
    Autosave m_autosave;
    QElapsedTimer m_sinceCounted;
    QTimer m_clockTimer;
};

} // namespace raymaze
