#pragma once

#include "app/games/uncanny/BoardArea.h"
#include "app/profile/settings/Actions.h"
#include "core/wording/Translations.h"

#include <QWidget>

#include <map>

class QGridLayout;
class QHBoxLayout;

namespace raymaze {

class BoardSession;
class MenuButton;
class Readout;
class Settings;

/// The figures above a board: where the player is, the start, the goal, the counters, mistakes and
/// time.
class BoardHeader : public QWidget {
    Q_OBJECT

public:
    BoardHeader(const BoardSession& session, const Settings& settings);

    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToWidth();

    const BoardSession& m_session;
    QHBoxLayout* m_row = nullptr;
    Readout* m_here;
    Readout* m_start;
    Readout* m_goal;
    Readout* m_mistakes;
    Readout* m_time;
    std::vector<Readout*> m_counters;
};

/// The buttons below a board, for mouse and finger.
class BoardButtons : public QWidget {
    Q_OBJECT

public:
    BoardButtons(const BoardSession& session, const Settings& settings);

    /// Checks the buttons whose part of the view is on, and renames those that the pencil uses.
    void setView(BoardViewOptions view);
    /// Arranges the buttons in one row, or in two if the width is too small. Returns the height
    /// that they need.
    int fitTo(int width);

signals:
    void pressed(raymaze::Action action);

private:
    QString textOf(Action action) const;

    const BoardSession& m_session;
    BoardViewOptions m_view;

    QGridLayout* m_grid;
    std::map<Action, MenuButton*> m_buttons;
};

} // namespace raymaze
