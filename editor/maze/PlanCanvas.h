#pragma once

#include "core/maze/Square.h"

#include <QWidget>

namespace raymaze {

class MazeDocument;
class MazeTools;
struct Camera;

/// The maze from above, to draw on. The wheel zooms and the middle button pans. The arrow keys
/// move a cursor, and Space presses there.
class PlanCanvas : public QWidget {
    Q_OBJECT

public:
    struct Overlays {
        bool solution = true;
        bool distance = false;
        bool unreachable = true;
    };

    PlanCanvas(const MazeDocument& document, MazeTools& tools, const Camera& camera);

    Overlays overlays;

    Square cursorSquare() const { return m_cursor; }
    /// Scrolls there if need be.
    void moveCursorTo(Square square);
    void zoomBy(double factor);
    void fit();

signals:
    void cursorMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    QRectF shownArea() const;
    QPointF inSquares(QPointF pixel) const;
    Square squareUnder(QPointF pixel) const;
    void setView(QPointF centre, double scale);
    void followMaze();
    QString describeCursor() const;
    void paintGuides(QPainter& painter) const;

    const MazeDocument& m_document;
    MazeTools& m_tools;
    const Camera& m_camera;
    QPointF m_centre;
    double m_scale = 1; ///< pixels a square
    bool m_isFitted = true;
    QSize m_mazeSize;
    Square m_cursor;
    QPointF m_lastPointer;
};

} // namespace raymaze
