#pragma once

#include <QIcon>

class QAction;
class QToolBar;

namespace raymaze {

/// The icons of the tool bars.
enum class Icon {
    NewMaze,
    NewRuleset,
    NewBoard,
    NewPack,
    Open,
    Save,
    Play,
    Undo,
    Redo,
    Generate,
    Pencil,
    Corridor,
    Line,
    Rectangle,
    Fill,
    Select,
    Wand,
    Camera,
    Fit,
    Route,
    Distance,
    Unreachable,
    Picture,
    Back,
    Up,
    Down,
    Add,
    Duplicate,
    Remove,
    Print,
    Repair,
    Start,
    Goal,
    Pin,
    Improve,
    Rivals,
    Traps,
    Compare,
};

/// Returns an icon that is drawn at any size, in the colour of the text beside it.
QIcon iconOf(Icon icon);

/// Also keeps the icons as large as the text.
void showIconsBesideWords(QToolBar& bar);

void addWithIcon(QToolBar& bar, Icon icon, QAction* action);

} // namespace raymaze
