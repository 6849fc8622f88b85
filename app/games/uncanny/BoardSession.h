#pragma once

#include "app/games/common/PlayContext.h"
#include "app/games/common/Scorekeeper.h"
#include "app/games/common/TickClock.h"
#include "core/uncanny/BoardHighlight.h"
#include "core/uncanny/UncannyGame.h"
#include "core/uncanny/WorkedSums.h"
#include "render/art/TilePictures.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace raymaze {

/// A lock in a maze has no start, pause or result of its own, and needs no Append on its goal.
enum class BoardRole { Game, Lock };

/// An Uncanny board being played, in whichever view.
class BoardSession : public QObject {
    Q_OBJECT

public:
    /// The game's board must have passed validate().
    BoardSession(UncannyGame game, std::shared_ptr<const TilePictures> pictures, BoardRole role);

    const UncannyGame& game() const { return m_game; }
    bool isLock() const { return m_role == BoardRole::Lock; }
    /// Checks for a lock without a sequence, which opens as soon as its goal is reached.
    bool endsOnGoal() const { return isLock() && m_puzzle.code.sequence.empty(); }
    /// Such a lock shows plain digits in place of the built-in pictures, which it has no use for.
    bool isPlain() const { return endsOnGoal() && m_pictures->isBuiltIn(); }
    /// A jump needs the map, and cannot be walked. A plain board has nothing else to show.
    bool hasOnlyMap() const { return m_puzzle.rules.jumps() || isPlain(); }
    const Puzzle& puzzle() const { return m_puzzle; }
    const TilePictures& pictures() const { return *m_pictures; }
    const Progress& progress() const { return m_game.progress; }
    Counters counters() const { return countersOf(m_puzzle, m_game.progress); }
    /// Says which rule or counter has just refused a move.
    QString refusalOf(Move move) const;
    /// Checks for a board without a sequence, on which the player is not on the goal.
    bool hasNothingToAppend() const
    {
        return m_puzzle.code.sequence.empty() && progress().position != m_puzzle.board.goal;
    }
    /// Checks whether the last wrong answer failed only by the ruleset's `finish`.
    bool wasOnlyUnfinished() const;

    void perform(Move move);
    void undo();
    void redo();
    void setPencilMarks(const PencilMarks& marks);

    /// The tile that is read out, marked or explained. It comes back to the player with each move.
    Square cursor() const { return m_cursor; }
    void setCursor(Square tile);
    const BoardHighlight& highlight() const { return m_highlight; }
    void setHighlight(const BoardHighlight& highlight);

    /// Missing unless the player has asked for the sums, which marks the game as assisted.
    const std::optional<WorkedSums>& sums() const { return m_sums; }
    void setShowsSums(bool shows);

    /// Takes the same rules in other words.
    void reword(const RulesChoice& rules);
    void addTime(std::chrono::nanoseconds elapsed);
    void markAssisted();
    void setNotes(const QString& notes) { m_game.notes = notes; }

signals:
    void played(raymaze::Move move, raymaze::MoveResult result);
    /// A move was undone or redone.
    void retraced(raymaze::Move move, bool isUndone);
    /// Emitted before played() and retraced().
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
    BoardRole m_role;
    std::shared_ptr<const TilePictures> m_pictures;
    TickClock m_clock;
    Square m_cursor;
    BoardHighlight m_highlight;
    std::optional<WorkedSums> m_sums;
};

/// Runs a board's clock, and hands the board and its result to the scorekeeper.
class BoardKeeper : public QObject {
public:
    /// `saved` is the game that is taken up again, if any.
    BoardKeeper(BoardSession& session, const PlayContext& context, const SavedGame* saved,
                BoardView view);

    /// Starts the clock. Until stop(), every change is saved.
    void start();
    void stop();
    void setView(BoardView view);
    /// No time counts while the player waits for the walk view's art.
    void setWaiting(bool isWaiting);
    /// Hands the solved board to the scorekeeper, and returns the previous record.
    std::optional<Record> submit();

private:
    bool isRunning() const { return m_clockTimer.isActive(); }
    void countTime();
    void save();

    BoardSession& m_session;
    std::shared_ptr<Scorekeeper> m_scorekeeper;
    QString m_saveName;
    /// The game as it was last saved. Its `playedAt` is invalid until play has begun.
    SavedGame m_saved;
    BoardView m_view;
    Autosave m_autosave;
    QElapsedTimer m_sinceCounted;
    QTimer m_clockTimer;
    bool m_isWaiting = false;
};

} // namespace raymaze
