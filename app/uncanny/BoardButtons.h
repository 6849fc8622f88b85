#pragma once

#include "app/actions/Actions.h"
#include "app/uncanny/BoardArea.h"

#include <QWidget>

#include <map>

class QGridLayout;

namespace raymaze {

class MenuButton;
class Settings;

/// The buttons below a board, for mouse and finger.
class BoardButtons : public QWidget {
    Q_OBJECT

public:
    explicit BoardButtons(const Settings& settings);

    /// Presses in those that switch a part of the view on, and names the pencil's.
    void setView(BoardViewOptions view);
    /// In one row, or else two. Returns the height that they need.
    int fitTo(int width);

signals:
    void pressed(raymaze::Action action);

private:
    QGridLayout* m_grid;
    std::map<Action, MenuButton*> m_buttons;
};

} // namespace raymaze
