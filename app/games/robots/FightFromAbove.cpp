#include "app/games/robots/FightFromAbove.h"

#include "app/games/robots/RobotsPlay.h"
#include "app/widgets/Look.h"
#include "core/robots/Bosses.h"
#include "core/robots/Damage.h"
#include "core/robots/Gun.h"
#include "core/world/Sight.h"
#include "render/art/CombatArt.h"
#include "render/art/RobotArt.h"
#include "render/art/WeaponArt.h"
#include "render/plan/SquareMarks.h"
#include "render/scene/Scene.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {
namespace {

constexpr QColor hostileRed(0xff, 0x8a, 0x80);
constexpr QColor calmBlue(0x9f, 0xd4, 0xff);

QPointF pointAt(Vec2 place)
{
    return {place.x, place.y};
}

void strokeOnInk(QPainter& painter, const QPainterPath& path, const QColor& colour, double width)
{
    painter.strokePath(path, roundPen(planInk, width + 0.07));
    painter.strokePath(path, roundPen(colour, width));
}

/// Returns a star, which is a regular polygon if its two radii are equal.
QPolygonF starAround(QPointF centre, int points, double outerRadius, double innerRadius)
{
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner)
        star << centre + pointAt(directionOfDegrees(180.0 * corner / points) *
                                 (corner % 2 == 0 ? outerRadius : innerRadius));
    return star;
}

// As in the 3D view, each state has a shape of its own: the bare outline on patrol, on a diamond
// when alert, and on a star before a shot.
void drawRobotFromAbove(QPainter& painter, const Robot& robot, QPointF centre,
                        const RobotsTuning& tuning)
{
    if (robot.state == Robot::State::Unbuilt)
        return;
    if (!robot.isAlive()) {
        QPainterPath cross;
        for (const double side : {-0.16, 0.16})
            cross.addPolygon({centre + QPointF(side, -0.16), centre + QPointF(-side, 0.16)});
        painter.strokePath(cross, roundPen(planInk, 0.1));
        return;
    }

    painter.setPen(roundPen(planInk, 0.07));
    if (robot.glowTicks > 0) {
        const double charge = double(robot.glowTicks) / (tuning.warningTicksOf(robot.kind) + 1);
        painter.setBrush(warningTint());
        painter.drawPolygon(starAround(centre, 8, robot.halfWidth() + 0.27 + 0.2 * charge,
                                       robot.halfWidth() + 0.12));
    } else if (robot.state != Robot::State::Patrol) {
        painter.setBrush(hostileRed);
        painter.drawPolygon(
            starAround(centre, 2, robot.halfWidth() + 0.32, robot.halfWidth() + 0.32));
    }
    const double size = robot.halfWidth() + 0.1;
    const QTransform place = QTransform::fromTranslate(centre.x(), centre.y())
                                 .rotateRadians(std::atan2(robot.facing.x, -robot.facing.y))
                                 .scale(size, size);
    painter.setBrush(robot.state == Robot::State::Patrol ? calmBlue : hostileRed);
    painter.drawPath(place.map(robotOutline(robot.kind)));
    if (isArmouredAgainst(robot, robot.facing * -1)) {
        QPainterPath shield;
        if (robot.isBoss())
            shield.addEllipse(centre, 1.25 * size, 1.25 * size);
        else
            shield.addPolygon(place.map(QPolygonF{{-1, -0.85}, {1, -0.85}}));
        strokeOnInk(painter, shield, look::text, 0.12);
    }

    // A dot for each hit that it can still take or, if it is tough, for each fifth of them.
    constexpr int mostDots = 5;
    const int toughness = tuning.toughnessOf(robot.kind);
    const int hitsLeft =
        1 + (toughness - robot.hitsTaken - 1) * std::min(mostDots, toughness) / toughness;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(planInk));
    for (int dot = 0; dot < hitsLeft; ++dot)
        painter.drawEllipse(centre + QPointF((dot - (hitsLeft - 1) / 2.0) * 0.125, 0), 0.045,
                            0.045);
}

QPainterPath lineBetween(Vec2 from, Vec2 to)
{
    return polygonPath({pointAt(from), pointAt(to)});
}

void drawLanes(QPainter& painter, const RobotsState& state, const Robot& boss)
{
    for (const Lane& lane : lanesOf(state, boss)) {
        const QPainterPath line = lineBetween(lane.from, lane.end());
        if (boss.strikeTicks > 0 && boss.attack == BossAttack::Beam) {
            strokeOnInk(painter, line, warningTint(), 2 * lane.halfWidth);
        } else {
            painter.strokePath(line, QPen(translucent(warningTint(), 90), 2 * lane.halfWidth,
                                          Qt::SolidLine, Qt::FlatCap));
            painter.strokePath(line, QPen(warningTint(), 0.07, Qt::DashLine));
        }
    }
}

void drawTracers(QPainter& painter, const RobotsPlay& game, const FrameTime& moment)
{
    for (const RobotsPlay::Tracer& tracer : game.tracers()) {
        const Vec2 way = tracer.to - tracer.from;
        painter.setOpacity(std::min(2 * tracer.strengthAt(moment), 1.0));
        strokeOnInk(
            painter,
            lineBetween(tracer.from,
                        tracer.from + normalised(way) * std::min(length(way), SeenSquares::range)),
            weaponTint(tracer.weapon), tracer.weapon == Weapon::Lance ? 0.16 : 0.07);
    }
    painter.setOpacity(1);
}

void drawAim(QPainter& painter, const RobotsState& state, const Camera& camera)
{
    const ShotPath shot = traceShot(state, camera.position, camera.forward);
    const QPointF end =
        pointAt(camera.position + shot.direction * std::min(shot.distance, SeenSquares::range));
    // While a weapon charges, the line is solid.
    painter.strokePath(
        polygonPath({pointAt(camera.position), end}),
        QPen(look::text, 0.035, state.arsenal.chargedAtTick ? Qt::SolidLine : Qt::DotLine));
    QPainterPath sight;
    if (shot.robot)
        sight.addRect(QRectF(end - QPointF(0.48, 0.48), QSizeF(0.96, 0.96)));
    else
        sight.addEllipse(end, 0.07, 0.07);
    strokeOnInk(painter, sight, shot.robot ? warningTint() : look::text, 0.04);
}

void drawHitsTaken(QPainter& painter, const RobotsPlay& game, const Camera& camera,
                   const FrameTime& moment)
{
    for (const RobotsPlay::Hit& hit : game.recentHits()) {
        const Vec2 across = rightOf(hit.from) * 0.35;
        const Vec2 base = camera.position + hit.from * 0.55;
        QPainterPath mark;
        mark.addPolygon(
            {pointAt(base - across), pointAt(base + hit.from * 0.25), pointAt(base + across)});
        painter.setOpacity(std::min(2 * hit.strengthAt(moment), 1.0));
        strokeOnInk(painter, mark, hostileRed, 0.1);
    }
    painter.setOpacity(1);
}

} // namespace

void drawFightFromAbove(QPainter& painter, const RobotsPlay& game, const Camera& camera,
                        const FrameTime& moment)
{
    const RobotsState& state = game.state();
    const auto isInSight = [&](Vec2 place) {
        const Vec2 eye = state.world.player.position;
        return length(place - eye) <= SeenSquares::range && isLineClear(state.world, eye, place);
    };

    drawAim(painter, state, camera);
    drawTracers(painter, game, moment);
    for (const Robot& robot : state.robots) {
        // An awake boss is known to be there, even behind a column.
        if (!isInSight(robot.position) && (!robot.isBoss() || robot.isAsleep() || !robot.isAlive()))
            continue;
        drawLanes(painter, state, robot);
        drawRobotFromAbove(
            painter, robot,
            pointAt(between(robot.positionBefore, robot.position, moment.shareOfTick)),
            state.tuning);
    }
    for (const Bolt& bolt : state.bolts) {
        if (!isInSight(bolt.position))
            continue;
        strokeOnInk(painter, lineBetween(bolt.position, bolt.position - bolt.direction * 0.25),
                    warningTint(), 0.12);
    }
    drawHitsTaken(painter, game, camera, moment);
}

} // namespace raymaze
