#pragma once

#include "core/maze/Maze.h"
#include "core/run/Stretches.h"
#include "core/world/MapWays.h"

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
    /// They must outlive the view.
    void showMarkers(const MapMarkers& markers) { m_markers = &markers; }

protected:
    /// Returns the part of the maze that the map shows, in squares.
    virtual QRectF shownArea() const;
    QRect inside() const { return rect().adjusted(6, 6, -6, -6); }
    void paintEvent(QPaintEvent* event) override;
    /// Paints on top of the map, in units of squares.
    virtual void paintOver(QPainter& /*painter*/) const {}

private:
    void paintStretches(QPainter& painter, const QTransform& squaresToPixels) const;

    void paintMarkers(QPainter& painter) const;

    const MazeGame& m_game;
    /// Empty unless the whole maze is shown.
    Maze m_whole;
    std::vector<Stretch> m_stretches;
    Extent m_extent;
    const MapMarkers* m_markers = nullptr;
};

} // namespace raymaze
