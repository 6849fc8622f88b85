#include "app/games/maze/OverheadView.h"

#include "app/games/maze/MazeGame.h"
#include "app/widgets/Look.h"
#include "core/robots/RobotsTuning.h"
#include "render/plan/PlanPainter.h"
#include "render/plan/SquareMarks.h"

#include <QPainter>

namespace raymaze {

namespace {

/// Returns how many squares show across the view's shorter side: enough that no robot can shoot
/// from outside it.
double squaresAcross(const Maze& maze)
{
    if (!specOf(maze.mode).hasRobots)
        return 15;
    const RobotKind farthestSeeing =
        maze.has(SquareKind::Turret) || !maze.find(ThingKind::Boss).empty() ? RobotKind::Turret
                                                                            : RobotKind::Patroller;
    return 2 * RobotsTuning::current(Difficulty::Normal).sightRangeOf(farthestSeeing) + 1;
}

} // namespace

OverheadView::OverheadView(const MazeGame& game)
    : m_game(game), m_squaresAcross(squaresAcross(*game.world().maze))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void OverheadView::refresh(const Camera& camera, const FrameTime& moment, Guidance guidance)
{
    m_camera = camera;
    m_moment = moment;
    m_guidance = std::move(guidance);
    m_seen.follow(m_game.world());
    update();
}

// Only squares that the player has seen are marked, so that no corridor is given away.
void OverheadView::drawGuidance(QPainter& painter) const
{
    painter.setOpacity(m_guidance.hintStrength);
    painter.setPen(roundPen(planInk, 0.06));
    painter.setBrush(look::gold);
    for (const Square square : m_guidance.hint) {
        if (m_seen.grid()[square])
            painter.drawEllipse(QPointF(square.x + 0.5, square.y + 0.5), 0.15, 0.15);
    }
    painter.setOpacity(1);

    if (const auto ghost = m_guidance.ghost;
        ghost && m_seen.grid().valueOr(Square::at(*ghost), false)) {
        painter.setPen(roundPen(QColor(0xd8, 0xec, 0xff), 0.06));
        painter.setBrush(QColor(0xd8, 0xec, 0xff, 90));
        painter.drawEllipse(QPointF(ghost->x, ghost->y), 0.26, 0.26);
    }
}

void OverheadView::paintEvent(QPaintEvent* /*event*/)
{
    const Maze& maze = m_game.mazeNow();
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (m_seen.grid().width() == 0)
        return;

    // Whole pixels to a square, or the lines between walls would shimmer as the view moves.
    const double pixelsASquare =
        std::max(std::floor(std::min(width(), height()) / m_squaresAcross), 1.0);
    QRectF shown({}, QSizeF(size()) / pixelsASquare);
    shown.moveCenter({m_camera.position.x, m_camera.position.y});

    PlanPainter plan(painter, rect(), shown);
    plan.drawMaze(maze, &m_seen.grid());
    plan.drawKnownWalls(maze, m_seen.grid());
    plan.drawPath(m_game.world().trail.path, QColor(0x7b, 0x8a, 0xa3));
    drawGuidance(painter);
    plan.drawMarkers();
    if (!m_game.world().seals.empty())
        plan.drawSeals();
    m_game.drawFromAbove(painter, m_camera, m_moment);
    plan.drawArrow(m_camera.position, m_camera.forward, 0.62);
}

} // namespace raymaze
