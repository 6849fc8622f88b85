#pragma once

#include <QImage>
#include <QWidget>

namespace raymaze {

/// A picture with four corners to drag onto its maze. Space picks the next corner, and the arrow
/// keys move it.
class CornerPicker : public QWidget {
    Q_OBJECT

public:
    /// Corners are in the pixels of a picture of `fullSize`, which may be larger than the image.
    CornerPicker(QImage image, QSize fullSize);

    /// Returns the corners clockwise from the top left.
    const QPolygonF& corners() const { return m_corners; }
    void setCorners(const QPolygonF& corners);

    QSize sizeHint() const override { return {420, 320}; }

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform toPixels() const;
    void moveCornerTo(QPointF place);

    QImage m_image;
    QRectF m_whole;
    QPolygonF m_corners;
    int m_current = 0;
};

} // namespace raymaze
