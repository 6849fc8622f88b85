#pragma once

#include "core/base/Square.h"
#include "editor/maze/PlanLayers.h"

#include <QWidget>

namespace raymaze {

class MazeDocument;
class MazeTools;
struct Camera;

/// The maze from above, to draw on. The wheel zooms. The middle button, two fingers and a sideways
/// wheel pan. The arrow keys move a cursor, and Space presses there.
class PlanCanvas : public QWidget {
    Q_OBJECT

public:
    PlanCanvas(const MazeDocument& document, MazeTools& tools, const Camera& camera);

    const PlanLayers& layers() const { return m_layers; }
    PlanLayers::Overlays overlays() const { return m_overlays; }
    void toggleOverlay(bool PlanLayers::Overlays::* overlay);

    /// Returns the square under the mouse, or the cursor's if the cursor was the last to move.
    Square aimedSquare() const { return m_hovered.value_or(m_cursor); }
    /// Moves the cursor, and scrolls to it if need be.
    void moveCursorTo(Square square);
    Square cursorSquare() const { return m_cursor; }
    QString describe(Square square) const;
    void zoomBy(double factor);
    void fit();
    /// Returns the part of the plan that is shown, in squares.
    QRectF shownArea() const;
    void centreOn(QPointF place) { setView(place, m_scale); }

signals:
    void aimChanged();
    /// The plan has changed, or has been scrolled or zoomed.
    void viewChanged();
    void pickRequested();
    void cursorMoved();
    /// Enter or a double click asks to edit what stands at the cursor.
    void editRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    QPointF inSquares(QPointF pixel) const;
    Square squareUnder(QPointF pixel) const;
    void setView(QPointF centre, double scale);
    void followMaze();
    void followAnalysis();
    void placeCursor(Square square);
    void hover(std::optional<Square> square);

    void paintGuides(QPainter& painter) const;
    void paintStamp(QPainter& painter) const;
    void paintChannel(QPainter& painter, const QRect& visible) const;
    void zoomAround(QPointF pixel, double factor);
    void panBy(QPointF pixels) { setView(m_centre - pixels / m_scale, m_scale); }

    const MazeDocument& m_document;
    MazeTools& m_tools;
    const Camera& m_camera;
    PlanLayers m_layers;
    PlanLayers::Overlays m_overlays;
    QPointF m_centre;
    double m_scale = 1; ///< pixels per square
    bool m_isFitted = true;
    QSize m_mazeSize;
    Square m_cursor;
    std::optional<Square> m_hovered;
    QPointF m_lastPointer;
};

} // namespace raymaze
