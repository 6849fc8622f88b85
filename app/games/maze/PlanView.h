#pragma once

#include "app/widgets/Panel.h"
#include "core/maze/Maze.h"
#include "core/run/Stretches.h"

#include <QWidget>

namespace raymaze {

class MazeGame;

/// A game's maze from above.
class PlanView : public QWidget {
public:
    enum class Extent {
        Walked, ///< the map: the places walked, round the player
        Whole,  ///< the result: the whole maze, with the path
    };

    /// The game must outlive it.
    PlanView(const MazeGame& game, Extent extent);

    /// Writes on the whole maze where time was won and lost.
    void setStretches(std::vector<Stretch> stretches) { m_stretches = std::move(stretches); }

protected:
    /// Returns the part of the maze that the map shows, in squares.
    virtual QRectF shownArea() const;
    QRect inside() const { return rect().adjusted(6, 6, -6, -6); }
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStretches(QPainter& painter, const QTransform& squaresToPixels) const;

    const MazeGame& m_game;
    /// Empty unless the whole maze is shown.
    Maze m_whole;
    std::vector<Stretch> m_stretches;
    Extent m_extent;
};

/// The map at the size of the window, to pan and to zoom. The game is paused behind it.
class MapPanel : public Panel {
    Q_OBJECT

public:
    /// The game must outlive it.
    explicit MapPanel(const MazeGame& game);
};

} // namespace raymaze
