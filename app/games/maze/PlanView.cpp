#include "app/games/maze/PlanView.h"

#include "app/games/maze/MazeGame.h"
#include "app/widgets/Look.h"
#include "core/maze/Reach.h"
#include "core/wording/CourseWords.h"
#include "core/world/World.h"
#include "render/plan/PlanPainter.h"
#include "render/plan/SquareMarks.h"

#include <QPainter>

namespace raymaze {
namespace {

/// Returns the squares that the map shows: all that is mapped if that stays legible, or else the
/// part round the player. It does not depend on the maze's size, which the map must not give away.
QRectF walkedArea(const World& world, int pixels)
{
    constexpr double fewestSquares = 11;
    constexpr double leastPixelsASquare = 4.5;
    constexpr double margin = 2;
    const Vec2 here = world.player.position;
    const Vec2 low = lowerOf(here, world.trail.mappedFrom);
    const Vec2 high = higherOf(here, world.trail.mappedTo);
    const double needed = std::max(high.x - low.x, high.y - low.y) + 2 * margin;
    const double side = std::max(fewestSquares, std::min(needed, pixels / leastPixelsASquare));
    const Vec2 leeway = Vec2{1, 1} * (side / 2 - margin);
    const Vec2 centre = lowerOf(higherOf(between(low, high, 0.5), here - leeway), here + leeway);
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

/// Returns the maze as it was drawn, with the secrets that were found open. What lies behind the
/// others is walled up, so that it is still to be found next time.
Maze withoutUnfoundSecrets(const World& world)
{
    Maze maze = *world.maze;
    std::set<Square> unfound = maze.find(ThingKind::Secret);
    if (unfound.empty())
        return maze;
    for (const Square square : world.found) {
        if (unfound.erase(square) > 0) {
            maze.grid[square] = SquareKind::Floor;
            maze.things.erase(square);
        }
    }
    const Square start = maze.find(SquareKind::Start).front();
    const Reach all = Reach::from(MazeGraph(maze), {start}, Reach::AtExit::GoOn);
    const Reach known = Reach::from(MazeGraph(maze, unfound), {start}, Reach::AtExit::GoOn);
    for (const Square square : maze.grid.squares()) {
        if (all.contains(square) && !known.contains(square))
            maze.grid[square] = SquareKind::Wall;
    }
    std::erase_if(maze.things, [&maze](const auto& entry) {
        return maze.isWall(entry.first) &&
               (!specOf(entry.second.kind).hasText || !isWallInSight(maze, entry.first));
    });
    return maze;
}

} // namespace

PlanView::PlanView(const MazeGame& game, Extent extent)
    : m_game(game)
    , m_whole(extent == Extent::Whole ? withoutUnfoundSecrets(game.world()) : Maze())
    , m_extent(extent)
{}

void PlanView::paintEvent(QPaintEvent* /*event*/)
{
    const World& world = m_game.world();
    QPainter painter(this);
    // Not a plate, since a bright wall that showed through would look like a corridor.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(planInk));
    painter.drawRoundedRect(rect(), 10, 10);

    if (m_extent == Extent::Whole) {
        const Maze& maze = m_whole;
        PlanPainter plan(painter, inside(), QRect(0, 0, maze.grid.width(), maze.grid.height()));
        plan.drawMaze(maze);
        plan.drawPath(world.trail.path);
        plan.drawMarkers();
        paintStretches(painter, QTransform(painter.transform()));
        return;
    }
    const Maze& maze = m_game.mazeNow();
    PlanPainter plan(painter, inside(), shownArea());
    plan.drawMaze(maze, &world.trail.mapped);
    plan.drawOpenings(maze, world.trail.mapped);
    plan.drawMarkers(Secrets::Hidden);
    if (!world.seals.empty())
        plan.drawSeals();
    if (m_markers)
        paintMarkers(painter);
    plan.drawArrow(world.player.position, world.player.heading.direction());
    paintOver(painter);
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

void PlanView::paintMarkers(QPainter& painter) const
{
    const QTransform squaresToPixels = painter.transform();
    painter.save();
    painter.resetTransform();
    QFont font = look::font(look::Text::Caption);
    font.setPixelSize(std::max(font.pixelSize(), int(squaresToPixels.m11() / 2)));
    painter.setFont(font);
    const double radius = painter.fontMetrics().height() * 0.6;
    for (const auto& [square, number] : *m_markers) {
        const QPointF middle = squaresToPixels.map(QPointF(square.x + 0.5, square.y + 0.5));
        painter.setPen(QColor(planInk));
        painter.setBrush(Qt::white);
        painter.drawEllipse(middle, radius, radius);
        painter.drawText(QRectF(middle, middle) + (QMarginsF() + radius),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }
    painter.restore();
}

} // namespace raymaze
