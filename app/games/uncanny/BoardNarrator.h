#pragma once

#include "app/games/uncanny/MapPainter.h"
#include "app/profile/settings/Actions.h"
#include "core/uncanny/Progress.h"

#include <QObject>

namespace raymaze {

class BoardSession;
class Controls;

/// Tells the player of a screen reader what happens on a board, and moves the cursor, which
/// reads tiles without moving the player. The word that matters most comes first, because the next
/// key press cuts off the rest.
class BoardNarrator : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive the narrator.
    BoardNarrator(BoardSession& session, const Controls& controls, QWidget& board);

    /// Says where the player and the goal are.
    void greet();
    /// Answers the actions that read something out.
    void perform(Action action);
    /// Says how an action has changed the view.
    void reportView(Action action, BoardViewOptions view);

    /// Moves the cursor, and reads its tile.
    void review(Direction direction);

private:
    QStringList marksOn(Square square) const;
    QString tile(Square square, const QString& counters = {}) const;
    QString outcome(Move move, MoveResult result) const;
    /// Describes the player's tile, with the counters.
    QString standing() const;
    /// Says how far a tile lies from the player.
    QString offsetOf(Square square) const;
    QString line(Direction direction) const;
    QString appended() const;
    QString withinReach() const;
    /// Reads the digits that the rule of the player's tile depends on, and their sums if the board
    /// shows those.
    QString numbersOfRule() const;

    BoardSession& m_session;
    const Controls& m_controls;
    QWidget& m_board;
};

} // namespace raymaze
