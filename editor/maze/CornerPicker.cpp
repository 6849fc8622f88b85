#include "editor/maze/CornerPicker.h"

#include "render/widgets/Speech.h"

#include <QKeyEvent>
#include <QPainter>

namespace raymaze {

namespace {

constexpr double handleRadius = 8;

} // namespace

CornerPicker::CornerPicker(QImage image, QSize fullSize)
    : m_image(std::move(image))
    , m_whole({}, fullSize)
    , m_corners(
          {m_whole.topLeft(), m_whole.topRight(), m_whole.bottomRight(), m_whole.bottomLeft()})
{
    // A photograph would be slow to paint at every step of a drag.
    constexpr int longest = 1200;
    if (std::max(m_image.width(), m_image.height()) > longest)
        m_image = m_image.scaled(longest, longest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 120);
    setAccessibleName(tr("Corners of the maze"));
}

void CornerPicker::setCorners(const QPolygonF& corners)
{
    m_corners = corners;
    update();
}

QTransform CornerPicker::toPixels() const
{
    const double scale = std::min((width() - 3 * handleRadius) / m_whole.width(),
                                  (height() - 3 * handleRadius) / m_whole.height());
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_whole.center().x(), -m_whole.center().y());
}

void CornerPicker::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(toPixels().mapRect(m_whole), m_image);
    const QPolygonF shown = toPixels().map(m_corners);
    const QColor blue(40, 130, 255);
    painter.setPen(QPen(blue, 2));
    painter.drawPolygon(shown);
    for (int corner = 0; corner < shown.size(); ++corner) {
        const bool isCurrent = hasFocus() && corner == m_current;
        painter.setPen(QPen(isCurrent ? QColor(255, 150, 0) : blue, isCurrent ? 5 : 2));
        painter.drawEllipse(shown[corner], handleRadius, handleRadius);
    }
}

void CornerPicker::mousePressEvent(QMouseEvent* event)
{
    const QPolygonF shown = toPixels().map(m_corners);
    const auto nearest = std::ranges::min_element(
        shown, {}, [event](QPointF corner) { return QLineF(corner, event->position()).length(); });
    m_current = int(nearest - shown.begin());
    mouseMoveEvent(event);
}

void CornerPicker::mouseMoveEvent(QMouseEvent* event)
{
    moveCornerTo(toPixels().inverted().map(event->position()));
}

void CornerPicker::keyPressEvent(QKeyEvent* event)
{
    const double step =
        (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1) / toPixels().m11();
    const QPointF place = m_corners[m_current];
    switch (event->key()) {
    case Qt::Key_Space:
        m_current = (m_current + 1) % int(m_corners.size());
        update();
        break;
    case Qt::Key_Left: moveCornerTo(place - QPointF(step, 0)); break;
    case Qt::Key_Right: moveCornerTo(place + QPointF(step, 0)); break;
    case Qt::Key_Up: moveCornerTo(place - QPointF(0, step)); break;
    case Qt::Key_Down: moveCornerTo(place + QPointF(0, step)); break;
    default: QWidget::keyPressEvent(event); return;
    }
    const QPoint spoken = m_corners[m_current].toPoint();
    announce(*this, tr("Corner %1 at %2, %3").arg(m_current + 1).arg(spoken.x()).arg(spoken.y()));
}

void CornerPicker::moveCornerTo(QPointF place)
{
    m_corners[m_current] = {std::clamp(place.x(), 0.0, m_whole.width()),
                            std::clamp(place.y(), 0.0, m_whole.height())};
    update();
    emit moved();
}

} // namespace raymaze
