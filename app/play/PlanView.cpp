#include "app/play/PlanView.h"

#include "app/play/MazeGame.h"
#include "app/widgets/Look.h"
#include "core/wording/CourseWords.h"
#include "core/world/World.h"
#include "render/plan/PlanPainter.h"
#include "render/plan/SquareMarks.h"

#include <QPainter>

namespace raymaze {
namespace {

/// All that was walked, if it stays legible at this many pixels. If not, the part round the player.
/// It owes nothing to the maze's own size, which the map must not give away.
QRectF walkedArea(const World& world, int pixels)
{
    constexpr double fewestSquares = 11;
    constexpr double leastPixelsASquare = 4.5;
    constexpr double margin = 2;
    const Vec2 here = world.player.position;
    Vec2 low = here;
    Vec2 high = here;
    for (const Vec2 point : world.trail.path) {
        low = lowerOf(low, point);
        high = higherOf(high, point);
    }
    const double needed = std::max(high.x - low.x, high.y - low.y) + 2 * margin;
    const double side = std::max(fewestSquares, std::min(needed, pixels / leastPixelsASquare));
    const Vec2 leeway = Vec2{1, 1} * (side / 2 - margin);
    const Vec2 centre = lowerOf(higherOf(between(low, high, 0.5), here - leeway), here + leeway);
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

} // namespace

void PlanView::paintEvent(QPaintEvent* /*event*/)
{
    const World& world = m_game.world();
    QPainter painter(this);
    // Not a plate, since a bright wall that showed through would look like a corridor.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(planInk));
    painter.drawRoundedRect(rect(), 10, 10);

    const Maze& maze = *world.maze;
    if (m_extent == Extent::Whole) {
        PlanPainter plan(painter, inside(), QRect(0, 0, maze.grid.width(), maze.grid.height()));
        plan.drawMaze(maze);
        plan.drawPath(world.trail.path);
        plan.drawMarkers();
        paintStretches(painter, QTransform(painter.transform()));
        return;
    }
    PlanPainter plan(painter, inside(), shownArea());
    plan.drawMaze(maze, &world.trail.walked);
    plan.drawOpenings(maze, world.trail.walked);
    plan.drawMarkers([this](Square square) { return m_game.kindNow(square); });
    plan.drawArrow(world.player.position, world.player.heading.direction());
}

QRectF PlanView::shownArea() const
{
    return walkedArea(m_game.world(), std::min(inside().width(), inside().height()));
}

void PlanView::paintStretches(QPainter& painter, const QTransform& squaresToPixels) const
{
    painter.resetTransform();
    painter.setFont(look::font(look::Text::Caption));
    for (const Stretch& stretch : m_stretches) {
        const QString text = CourseWords::split(hundredthsIn(stretch.ticksLost));
        QRect tag({}, painter.fontMetrics().size(0, text) + QSize(8, 2));
        tag.moveCenter(
            squaresToPixels.map(QPointF(stretch.place.x + 0.5, stretch.place.y + 0.5)).toPoint());
        tag.moveTo(std::max(std::min(tag.left(), inside().right() - tag.width()), inside().left()),
                   std::max(std::min(tag.top(), inside().bottom() - tag.height()), inside().top()));
        painter.setPen(QColor(planInk));
        painter.setBrush(stretch.ticksLost > 0 ? QColor(0xff, 0x9a, 0x90) : look::accent);
        painter.drawRoundedRect(tag, 4, 4);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

} // namespace raymaze
