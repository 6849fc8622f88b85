#include "editor/maze/PlanCanvas.h"

#include "core/wording/ThingWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "render/art/MechanismArt.h"
#include "render/plan/PlanPainter.h"
#include "render/scene/Scene.h"
#include "render/widgets/Keys.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

#include <QGestureEvent>
#include <QKeyEvent>
#include <QPainter>

namespace raymaze {

PlanCanvas::PlanCanvas(const MazeDocument& document, MazeTools& tools, const Camera& camera)
    : m_document(document)
    , m_tools(tools)
    , m_camera(camera)
    , m_mazeSize(areaOf(document.value()).size())
{
    m_cursor = {std::min(1, m_mazeSize.width() - 1), std::min(1, m_mazeSize.height() - 1)};
    setLiveAccessibleName(this, LIVE_TR("Plan"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 160);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document, &Document::changed, this, &PlanCanvas::followMaze);
    connect(&document, &Document::problemsChanged, this, &PlanCanvas::followAnalysis);
    connect(&tools, &MazeTools::changed, this, qOverload<>(&QWidget::update));
    setMouseTracking(true);
    grabGesture(Qt::PinchGesture);
    followAnalysis();
}

void PlanCanvas::followAnalysis()
{
    m_layers.setMaze(m_document.snapshot());
    m_layers.setAnalysis(m_document.analysis(), m_overlays);
    update();
    emit viewChanged();
}

void PlanCanvas::toggleOverlay(bool PlanLayers::Overlays::* overlay)
{
    m_overlays.*overlay = !(m_overlays.*overlay);
    followAnalysis();
}

void PlanCanvas::followMaze()
{
    if (const QSize size = areaOf(m_document.value()).size(); size != m_mazeSize) {
        m_mazeSize = size;
        fit();
        moveCursorTo(m_cursor);
    }
    m_layers.setMaze(m_document.snapshot());
    update();
    emit viewChanged();
}

QRectF PlanCanvas::shownArea() const
{
    return {inSquares({}), QSizeF(size()) / m_scale};
}

QPointF PlanCanvas::inSquares(QPointF pixel) const
{
    return m_centre + (pixel - QRectF(rect()).center()) / m_scale;
}

Square PlanCanvas::squareUnder(QPointF pixel) const
{
    return Square::at({inSquares(pixel).x(), inSquares(pixel).y()});
}

void PlanCanvas::setView(QPointF centre, double scale)
{
    m_centre = {std::clamp<double>(centre.x(), 0, m_mazeSize.width()),
                std::clamp<double>(centre.y(), 0, m_mazeSize.height())};
    m_scale = std::clamp(scale, 0.1, 96.0);
    m_isFitted = false;
    update();
    emit viewChanged();
}

void PlanCanvas::fit()
{
    setView(QRectF({}, m_mazeSize).center(),
            std::min(width() / (m_mazeSize.width() + 1.0), height() / (m_mazeSize.height() + 1.0)));
    m_isFitted = true;
}

void PlanCanvas::zoomBy(double factor)
{
    const QPointF aim(aimedSquare().x + 0.5, aimedSquare().y + 0.5);
    const double before = m_scale;
    setView(shownArea().contains(aim) ? m_centre : aim, m_scale * factor);
    setView(aim + (m_centre - aim) * before / m_scale, m_scale);
}

void PlanCanvas::moveCursorTo(Square square)
{
    placeCursor(square);
    if (const QPointF centre(m_cursor.x + 0.5, m_cursor.y + 0.5); !shownArea().contains(centre))
        setView(centre, m_scale);
}

void PlanCanvas::placeCursor(Square square)
{
    m_cursor = {std::clamp(square.x, 0, m_mazeSize.width() - 1),
                std::clamp(square.y, 0, m_mazeSize.height() - 1)};
    hover(std::nullopt);
    update();
    emit cursorMoved();
}

void PlanCanvas::hover(std::optional<Square> square)
{
    m_hovered = square;
    if (m_tools.stamp())
        update();
    emit aimChanged();
}

void PlanCanvas::leaveEvent(QEvent* /*event*/)
{
    hover(std::nullopt);
}

QString PlanCanvas::describe(Square square) const
{
    return tr("%1, row %2, column %3")
        .arg(ThingWords::name(m_document.value().contentsOf(square)))
        .arg(square.y + 1)
        .arg(square.x + 1);
}

void PlanCanvas::focusInEvent(QFocusEvent* event)
{
    setAccessibleDescription(describe(m_cursor));
    QWidget::focusInEvent(event);
}

void PlanCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_isFitted)
        fit();
}

void PlanCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    m_layers.paint(painter, rect(), shownArea(), [&](PlanPainter& plan) {
        if (const MazeDocument::Import* import = m_overlays.source ? m_document.source() : nullptr)
            paintSource(painter, import->result,
                        shownArea().toAlignedRect() & areaOf(m_document.value()));
        plan.drawViewCone(m_camera.position, m_camera.forward);
        paintGuides(painter);
    });
    if (m_tools.stamp())
        paintStamp(painter);

    if (hasFocus()) {
        painter.setPen(QPen(palette().text(), 4));
        painter.drawRect(rect());
    }
}

void PlanCanvas::paintStamp(QPainter& painter) const
{
    const Maze& stamp = *m_tools.stamp();
    PlanPainter plan(painter, rect(), shownArea().translated(-aimedSquare().x, -aimedSquare().y));
    painter.setOpacity(0.8);
    painter.fillRect(QRectF(areaOf(stamp)), Qt::black);
    plan.drawMaze(stamp);
    plan.drawMarkers();
    painter.setPen(cosmeticPen(guideColour, 2));
    painter.setBrush(QColor(60, 130, 255, 50));
    painter.drawRect(QRectF(areaOf(stamp)));
}

void PlanCanvas::paintGuides(QPainter& painter) const
{
    const QRect visible = shownArea().toAlignedRect() & areaOf(m_document.value());
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (m_scale >= 10) {
        painter.setPen(cosmeticPen(QColor(255, 255, 255, 26), 1));
        for (int x = visible.left(); x <= visible.right() + 1; ++x)
            painter.drawLine(QLineF(x, visible.top(), x, visible.bottom() + 1));
        for (int y = visible.top(); y <= visible.bottom() + 1; ++y)
            painter.drawLine(QLineF(visible.left(), y, visible.right() + 1, y));
    }
    const QSizeF size = m_mazeSize;
    painter.setPen(cosmeticPen(guideColour, 2, Qt::DashLine));
    if (m_tools.mirrors.leftToRight)
        painter.drawLine(QLineF(size.width() / 2, 0, size.width() / 2, size.height()));
    if (m_tools.mirrors.topToBottom)
        painter.drawLine(QLineF(0, size.height() / 2, size.width(), size.height() / 2));
    const QRegion selected = m_tools.selectedRegion();
    for (const QRect part : selected& visible)
        painter.fillRect(QRectF(part), QColor(60, 130, 255, selected.rectCount() > 1 ? 110 : 36));
    if (!selected.isEmpty()) {
        painter.setPen(cosmeticPen(Qt::white, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(selected.boundingRect()));
    }
    paintChannel(painter, visible);
    const double grown = std::max(0.0, 6 / m_scale - 0.5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(cosmeticPen(Qt::white, hasFocus() ? 3 : 2));
    painter.drawRect(QRectF(m_cursor.x, m_cursor.y, 1, 1).adjusted(-grown, -grown, grown, grown));
}

/// Joins a switch at the cursor to its barriers, or a barrier to its switches.
void PlanCanvas::paintChannel(QPainter& painter, const QRect& visible) const
{
    const Maze& maze = m_document.value();
    const SquareContents chosen = maze.contentsOf(m_cursor);
    if (!hasChannel(chosen.kind) || m_scale < 2)
        return;
    // More lines than this would hide the plan.
    int linesLeft = 40;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const auto isLinked = [&](Square square) {
        return hasChannel(maze.at(square)) &&
               isBarrier(maze.at(square)) != isBarrier(chosen.kind) &&
               maze.contentsOf(square).channel() == chosen.channel();
    };
    for (const QRect run : runsIn(visible, isLinked)) {
        painter.setPen(cosmeticPen(Qt::white, 2));
        painter.drawRect(QRectF(run).adjusted(-0.1, -0.1, 0.1, 0.1));
        painter.setPen(cosmeticPen(channelTint(chosen.channel()), 2, Qt::DashLine));
        if (--linesLeft >= 0)
            painter.drawLine(QPointF(m_cursor.x + 0.5, m_cursor.y + 0.5), QRectF(run).center());
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PlanCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && m_document.value().things.contains(m_cursor) &&
        !m_tools.stamp())
        emit editRequested();
    else
        mousePressEvent(event);
}

void PlanCanvas::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->position();
    if (event->button() == Qt::MiddleButton)
        return;
    // The plan must not move under the pointer.
    placeCursor(squareUnder(event->position()));
    if (event->modifiers().testFlag(Qt::ControlModifier))
        emit pickRequested();
    else if (event->modifiers().testFlag(Qt::ShiftModifier) && event->button() == Qt::LeftButton)
        m_tools.pressToAdd(squareUnder(event->position()));
    else
        m_tools.press(squareUnder(event->position()), event->button() == Qt::RightButton);
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF before = std::exchange(m_lastPointer, event->position());
    const Square square = squareUnder(event->position());
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        panBy(event->position() - before);
    } else if (event->buttons() == Qt::NoButton) {
        if (square != squareUnder(before))
            hover(m_document.value().grid.contains(square) ? std::optional(square) : std::nullopt);
    } else if (square != squareUnder(before)) {
        placeCursor(square);
        m_tools.dragTo(square);
    }
}

void PlanCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_tools.release();
}

void PlanCanvas::zoomAround(QPointF pixel, double factor)
{
    const QPointF anchor = inSquares(pixel);
    setView(m_centre, m_scale * factor);
    setView(m_centre + anchor - inSquares(pixel), m_scale);
}

void PlanCanvas::wheelEvent(QWheelEvent* event)
{
    const bool isByFingers = event->phase() != Qt::NoScrollPhase ||
                             event->deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPointF pixels =
        event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    const bool pans = isByFingers || event->angleDelta().x() != 0;
    if (event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0)
        panBy({pixels.y(), 0});
    else if (pans && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(pixels);
    else
        zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

bool PlanCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::Gesture)
        return QWidget::event(event);
    if (const auto* pinch = static_cast<QPinchGesture*>(
            static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture))) {
        m_tools.release();
        if (pinch->state() == Qt::GestureUpdated)
            panBy(pinch->centerPoint() - pinch->lastCenterPoint());
        zoomAround(mapFromGlobal(pinch->centerPoint()), pinch->scaleFactor());
    }
    return true;
}

void PlanCanvas::keyPressEvent(QKeyEvent* event)
{
    if (const auto side = directionOfArrow(event->key())) {
        // With Shift the arrows drag.
        if (!event->modifiers().testFlag(Qt::ShiftModifier))
            m_tools.release();
        else if (!m_tools.isDragging())
            m_tools.press(m_cursor);
        Square next = m_cursor;
        for (int step = event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1; step > 0; --step)
            next = next.next(*side);
        moveCursorTo(next);
        m_tools.dragTo(m_cursor);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit editRequested();
        return;
    } else if (event->key() == Qt::Key_Space) {
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            m_tools.pressToAdd(m_cursor);
        else
            m_tools.press(m_cursor);
        m_tools.release();
    } else if (event->key() == Qt::Key_Escape) {
        m_tools.setStamp({});
        m_tools.select({});
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    announce(*this, describe(m_cursor));
}

void PlanCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift)
        m_tools.release();
    QWidget::keyReleaseEvent(event);
}

} // namespace raymaze
