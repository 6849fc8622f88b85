#pragma once

#include <QPixmap>

#include <functional>

class QPainter;
class QWidget;

namespace raymaze {

/// Keeps a widget's picture for as long as it stays the same. Whatever lies over the 3D view is
/// painted again in every frame, and copying a picture is far quicker than drawing paths and text.
class PaintCache {
public:
    /// The cache must be a member of the widget. It follows the widget's size, look and language.
    PaintCache(QWidget& widget, std::function<void(QPainter&)> paint);
    Q_DISABLE_COPY_MOVE(PaintCache)

    /// Drops the picture and schedules a repaint. Call it in place of QWidget::update().
    void invalidate();
    /// Draws the picture, after painting it if need be. Call it from the widget's paint event.
    void draw();

private:
    QWidget& m_widget;
    std::function<void(QPainter&)> m_paint;
    QPixmap m_picture;
};

} // namespace raymaze
