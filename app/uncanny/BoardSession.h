#pragma once

#include "app/play/TickClock.h"
#include "core/uncanny/BoardHighlight.h"
#include "core/uncanny/UncannyGame.h"
#include "render/art/TilePictures.h"

#include <QObject>

namespace raymaze {

/// An Uncanny board being played, in whichever view.
class BoardSession : public QObject {
    Q_OBJECT

public:
    /// The game's board must have passed validate().
    BoardSession(UncannyGame game, std::shared_ptr<const TilePictures> pictures);

    const UncannyGame& game() const { return m_game; }
    const Puzzle& puzzle() const { return m_puzzle; }
    const TilePictures& pictures() const { return *m_pictures; }
    const Progress& progress() const { return m_game.progress; }

    void perform(Move move);
    void undo();
    void redo();
    void setPencilMarks(const PencilMarks& marks);

    /// The tile that is read out, marked or explained. It comes back to the player with each move.
    Square cursor() const { return m_cursor; }
    void setCursor(Square tile);
    const BoardHighlight& highlight() const { return m_highlight; }
    void setHighlight(const BoardHighlight& highlight);

    void addTime(std::chrono::nanoseconds elapsed);
    void markAssisted();
    void setNotes(const QString& notes) { m_game.notes = notes; }

signals:
    void played(raymaze::Move move, raymaze::MoveResult result);
    /// By undo or redo.
    void retraced(raymaze::Move move, bool isUndone);
    /// Before either of those two.
    void progressChanged();
    void marksChanged();
    void cursorMoved();
    void highlightChanged();
    void becameAssisted();
    void timePassed(std::chrono::nanoseconds elapsed);

private:
    void followPlayer();

    UncannyGame m_game;
    Puzzle m_puzzle;
    std::shared_ptr<const TilePictures> m_pictures;
    TickClock m_clock;
    Square m_cursor;
    BoardHighlight m_highlight;
};

} // namespace raymaze
