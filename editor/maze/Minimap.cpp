#include "editor/maze/Minimap.h"

#include "editor/maze/MazeDocument.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/PlanCanvas.h"
#include "render/widgets/LiveWidgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace raymaze {

Minimap::Minimap(const MazeDocument& document, PlanCanvas& canvas)
    : m_document(document), m_canvas(canvas)
{
    setLiveAccessibleName(this, LIVE_TR("Minimap"));
    setMinimumSize(60, 60);
    connect(&canvas, &PlanCanvas::viewChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF whole = areaOf(m_document.value());
    m_canvas.layers().paint(painter, rect().adjusted(2, 2, -2, -2), whole,
                            [&](PlanPainter& /*plan*/) {
                                QPen frame(QColor(120, 190, 255), 2);
                                frame.setCosmetic(true);
                                painter.setPen(frame);
                                painter.setBrush(Qt::NoBrush);
                                painter.drawRect(m_canvas.shownArea() & whole);
                            });
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    const QRectF whole = areaOf(m_document.value());
    const double scale = std::min(width() / whole.width(), height() / whole.height());
    m_canvas.centreOn(whole.center() + (event->position() - QRectF(rect()).center()) / scale);
}

} // namespace raymaze
