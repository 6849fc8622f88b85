#pragma once

#include <QPixmap>

#include <functional>

class QPainter;
class QWidget;

namespace raymaze {

/// A widget's picture, kept for as long as it stays the same. Whatever lies over the 3D view is
/// painted again in every frame, and to copy a picture is far quicker than to draw paths and text.
class PaintCache {
public:
    /// It is a member of the widget, and follows its size, look and language.
    PaintCache(QWidget& widget, std::function<void(QPainter&)> paint);
    Q_DISABLE_COPY_MOVE(PaintCache)

    /// In place of QWidget::update().
    void invalidate();
    /// For the widget's paint event.
    void draw();

private:
    QWidget& m_widget;
    std::function<void(QPainter&)> m_paint;
    QPixmap m_picture;
};

} // namespace raymaze
