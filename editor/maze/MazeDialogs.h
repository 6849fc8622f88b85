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
    static std::optional<Maze> generate(QWidget* parent, Mode mode);
    /// Up to `most`, for seeds that follow one another.
    static std::vector<Maze> generateSeveral(QWidget* parent, Mode mode, int most);
    static std::optional<Maze> builtInLevel(QWidget* parent, Mode mode);
    static std::optional<QSize> size(QWidget* parent, const Maze& maze);

private:
    /// A mode's generator, and the thing that it can be asked for so many of.
    struct Generator {
        QString countLabel;
        int usualCount = 0;
        int highestCount = 0;
        std::function<std::optional<Maze>(int cellsASide, Seed seed, int count)> generate;
    };

    static Generator generatorOf(Mode mode);
    /// Why the maze is not what was asked for, if it is not.
    static QString shortfall(const std::optional<Maze>& maze, int count);
};

} // namespace raymaze
