#include "editor/maze/PlanCanvas.h"

#include "core/wording/SquareWords.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeTools.h"
#include "render/plan/PlanPainter.h"
#include "render/scene/Scene.h"
#include "render/widgets/Keys.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Speech.h"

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
    m_cursor = {std::clamp(square.x, 0, m_mazeSize.width() - 1),
                std::clamp(square.y, 0, m_mazeSize.height() - 1)};
    if (const QPointF centre(m_cursor.x + 0.5, m_cursor.y + 0.5); !shownArea().contains(centre))
        setView(centre, m_scale);
    hover(std::nullopt);
    update();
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
        .arg(SquareWords::name(m_document.value().at(square)))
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
    if (!m_tools.selection().isEmpty()) {
        painter.setPen(cosmeticPen(Qt::white, 1, Qt::DashLine));
        painter.setBrush(QColor(60, 130, 255, 36));
        painter.drawRect(QRectF(m_tools.selection()));
    }
    const double grown = std::max(0.0, 6 / m_scale - 0.5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(cosmeticPen(Qt::white, hasFocus() ? 3 : 2));
    painter.drawRect(QRectF(m_cursor.x, m_cursor.y, 1, 1).adjusted(-grown, -grown, grown, grown));
}

void PlanCanvas::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->position();
    if (event->button() == Qt::MiddleButton)
        return;
    moveCursorTo(squareUnder(event->position()));
    if (event->modifiers().testFlag(Qt::ControlModifier))
        emit pickRequested();
    else
        m_tools.press(squareUnder(event->position()), event->button() == Qt::RightButton);
}

void PlanCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF before = std::exchange(m_lastPointer, event->position());
    const Square square = squareUnder(event->position());
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        setView(m_centre - (event->position() - before) / m_scale, m_scale);
    } else if (event->buttons() == Qt::NoButton) {
        if (square != squareUnder(before))
            hover(m_document.value().grid.contains(square) ? std::optional(square) : std::nullopt);
    } else if (square != squareUnder(before)) {
        if (shownArea().adjusted(1, 1, -1, -1).contains(inSquares(event->position())))
            moveCursorTo(square);
        m_tools.dragTo(square);
    }
}

void PlanCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_tools.release();
}

void PlanCanvas::wheelEvent(QWheelEvent* event)
{
    const QPointF anchor = inSquares(event->position());
    setView(m_centre, m_scale * std::pow(1.2, event->angleDelta().y() / 120.0));
    setView(m_centre + anchor - inSquares(event->position()), m_scale);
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
    } else if (event->key() == Qt::Key_Space) {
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
