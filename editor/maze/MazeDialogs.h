#pragma once

#include "core/maze/Maze.h"

#include <QCoreApplication>

class QSize;
class QWidget;

namespace raymaze {

/// The questions that the maze page asks. Each gives nothing if it is cancelled.
class MazeDialogs {
    Q_DECLARE_TR_FUNCTIONS(MazeDialogs)

public:
    static std::optional<Maze> generate(QWidget* parent, Mode mode);
    static std::optional<Maze> builtInLevel(QWidget* parent, Mode mode);
    static std::optional<QSize> size(QWidget* parent, QSize current);
};

} // namespace raymaze
