#pragma once

#include "app/games/common/PlayContext.h"
#include "app/games/uncanny/BoardArea.h"
#include "app/games/uncanny/BoardNarrator.h"
#include "app/games/uncanny/Pencil.h"
#include "app/games/uncanny/WalkView.h"
#include "app/profile/settings/Actions.h"
#include "core/wording/Translations.h"

#include <QWidget>

#include <chrono>

namespace raymaze {

class BoardButtons;
class BoardHeader;
class BoardLegend;
class BoardSidebar;
class BoardStatus;
class Controls;
class Mixer;
struct Scene;

/// Everything on screen while a board is played: the board in either view, its buttons, and beside
/// it the legend, the rules, the coach and the notes.
class BoardPlayView : public QWidget {
    Q_OBJECT

public:
    BoardPlayView(BoardSession& session, Controls& controls, Mixer& mixer, BoardView view,
                  const std::optional<PackPlace>& place);

    void perform(Action action);
    /// Whether the game's keys work, and not those of the notes or the coach.
    bool hasGameFocus() const { return m_area->hasFocus(); }

    /// Tells a screen reader where things stand. Call it once the board has the focus.
    void greet();

    const BoardView& view() const { return m_view; }
    bool isWalking() const { return m_view.isWalking && isVisible(); }
    /// Returns where the 3D view shows, in this widget's coordinates.
    QRect walkArea() const { return m_area->geometry(); }
    void dropWalkTextures() { m_walkView.dropTextures(); }
    std::shared_ptr<const Scene> nextWalkFrame(std::chrono::nanoseconds elapsed);

signals:
    void viewChanged();
    void pauseRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectBoard();
    void arrange();
    void changeView(Action action);
    void toggleWalking();
    void togglePencil();
    void showMapIfHighlighted();
    /// Performs the action as the pencil understands it. Returns false if it means nothing to the
    /// pencil.
    bool performWithPencil(Action action);
    void point(Square from, Direction direction);
    /// Steps that way or, under rules that jump, moves the cursor.
    void steer(Direction direction);
    void goTo(Square tile);
    void append();
    /// Checks whether the cursor is on a tile that the player may ask to jump to.
    bool isAiming() const;
    void applyView();
    void goToSidebar();

    BoardSession& m_session;
    Controls& m_controls;
    Mixer& m_mixer;
    BoardViewOptions m_view;
    bool m_otherViewShowsMap;
    BoardHeader* m_header;
    BoardArea* m_area;
    BoardNarrator m_narrator;
    WalkView m_walkView;
    Pencil m_pencil;
    BoardStatus* m_status;
    BoardButtons* m_buttons;
    BoardLegend* m_legend;
    BoardSidebar* m_sidebar;
};

} // namespace raymaze
