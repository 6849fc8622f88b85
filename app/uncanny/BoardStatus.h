#pragma once

#include "core/uncanny/UncannyGame.h"

#include <QWidget>

class QLabel;

namespace raymaze {

class BoardSession;
class Readout;

/// The figures above a board: where the player is, the start, the goal, mistakes and time.
class BoardHeader : public QWidget {
    Q_OBJECT

public:
    explicit BoardHeader(const BoardSession& session);

    void refresh();

private:
    const BoardSession& m_session;
    Readout* m_here;
    Readout* m_mistakes;
    Readout* m_time;
};

/// The lines below a board: what the last move did, and the tiles appended so far.
class BoardStatus : public QWidget {
    Q_OBJECT

public:
    explicit BoardStatus(const BoardSession& session);

private:
    QString words(Move move, MoveResult result) const;
    void showAppended();

    const BoardSession& m_session;
    QLabel* m_message;
    QLabel* m_appended;
};

} // namespace raymaze
