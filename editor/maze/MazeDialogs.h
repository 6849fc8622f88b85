#pragma once

#include "core/base/Random.h"
#include "core/maze/Maze.h"

#include <QCoreApplication>

#include <vector>

class QSize;
class QWidget;

namespace raymaze {

/// The questions that the maze page asks. Each gives nothing if it is cancelled.
class MazeDialogs {
    Q_DECLARE_TR_FUNCTIONS(MazeDialogs)

public:
    static std::optional<Maze> builtInLevel(QWidget* parent, Mode mode);
    static std::optional<QSize> size(QWidget* parent, const Maze& maze);
};

} // namespace raymaze
