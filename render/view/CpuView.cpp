#include "render/view/CpuView.h"

#include <QElapsedTimer>
#include <QPainter>

namespace raymaze {

CpuView::CpuView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void CpuView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!scene()) {
        painter.fillRect(rect(), Qt::black);
        return;
    }
    QElapsedTimer timer;
    timer.start();
    const QImage& picture =
        m_renderer.render(*scene(), size() * devicePixelRatio(), m_scaler.factor());
    m_scaler.add(std::chrono::nanoseconds(timer.nsecsElapsed()));
    // Sized from the picture, so that a fractional scale still copies pixel for pixel.
    painter.drawImage(QRectF({}, QSizeF(picture.size()) / devicePixelRatio()), picture);
}

} // namespace raymaze
