#pragma once

#include "app/actions/Actions.h"
#include "app/input/Steering.h"
#include "app/uncanny/BoardArea.h"

#include <QWidget>

#include <chrono>

namespace raymaze {

class BoardButtons;
class BoardHeader;
class BoardNarrator;
class BoardSidebar;
class BoardStatus;
class BoardWalk;
class Controls;
class Mixer;
struct Scene;

/// Everything on screen while a board is played: the board in either view, its buttons, and beside
/// it the rules, the coach and the notes.
class BoardPlayView : public QWidget {
    Q_OBJECT

public:
    BoardPlayView(BoardSession& session, Controls& controls, Mixer& mixer, BoardViewOptions view);
    ~BoardPlayView() override;

    void perform(Action action);
    /// Whether the game's keys work, and not those of the notes or the coach.
    bool hasGameFocus() const { return m_area->hasFocus(); }

    void refreshClock();
    /// Tells a screen reader where things stand. Call it once the board has the focus.
    void greet();

    bool isWalking() const { return m_view.isWalking && isVisible(); }
    /// In this widget's own coordinates.
    QRect walkArea() const;
    std::shared_ptr<const Scene> nextWalkFrame(std::chrono::nanoseconds elapsed);

signals:
    void viewChanged();
    void pauseRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Stands still while the keyboard is in the notes or the coach.
    struct FocusedSteering;

    void arrange();
    void applyView();
    void takeMouse();
    void switchSide();

    BoardSession& m_session;
    const Settings& m_settings;
    Controls& m_controls;
    Mixer& m_mixer;
    BoardViewOptions m_view;
    bool m_otherViewShowsMap = false;
    BoardHeader* m_header;
    BoardArea* m_area;

    std::unique_ptr<BoardNarrator> m_narrator;
    std::unique_ptr<FocusedSteering> m_steering;
    std::unique_ptr<BoardWalk> m_walk;
    BoardStatus* m_status;
    BoardButtons* m_buttons;
    BoardSidebar* m_sidebar;
};

} // namespace raymaze
