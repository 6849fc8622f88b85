#pragma once

#include "core/maze/Maze.h"

#include <QCoreApplication>
#include <QRect>

#include <memory>

class QRegion;
class QWidget;

namespace raymaze {

/// The dialogs that make or resize a maze. Each returns nothing if the author cancels.
class MazeDialogs {
    Q_DECLARE_TR_FUNCTIONS(MazeDialogs)

public:
    static std::optional<Maze> builtInLevel(QWidget* parent, Mode mode);
    /// Asks for a new size, and for confirmation if the maze would lose pieces by it.
    static std::optional<QSize> size(QWidget* parent, const Maze& maze);
    /// Generates up to `most` mazes, from consecutive seeds.
    static std::vector<Maze> generate(QWidget* parent, Mode mode, int most);
    /// Generates one maze. If the old one is a drawn outline, it offers to fill that.
    static std::optional<Maze> generateInPlaceOf(QWidget* parent,
                                                 const std::shared_ptr<const Maze>& old);
    static void showPuzzleFigures(QWidget* parent, const std::shared_ptr<const Maze>& maze);
    /// Returns the maze with a part of it generated anew.
    static std::optional<Maze> carve(QWidget* parent, std::shared_ptr<const Maze> maze,
                                     const QRegion& region);
};

} // namespace raymaze
