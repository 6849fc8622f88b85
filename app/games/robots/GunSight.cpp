#include "app/games/robots/GunSight.h"

#include "app/games/robots/RobotsPlay.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "core/base/Bearing.h"
#include "render/art/CombatArt.h"
#include "render/art/Painting.h"
#include "render/art/RobotArt.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QPainterPath>

namespace raymaze {
namespace {

// Longer than the time between two shots, so that automatic fire does not make it flicker.
constexpr double landedTicks = 44;

// In hundredths of the view's shorter side.

constexpr double hitMarkRadius = 17;
constexpr double edgeGlowDepth = 9;

double fading(double ticksSince, double ticksLong)
{
    return std::clamp(1 - ticksSince / ticksLong, 0.0, 1.0);
}

/// Strokes a path with a dark edge, so that it shows on any wall.
void strokeOutlined(QPainter& painter, const QPainterPath& path, const QColor& colour, double width)
{
    painter.strokePath(path, roundPen(look::night, width + 2.5));
    painter.strokePath(path, roundPen(colour, width));
}

} // namespace

GunSight::GunSight(const RobotsPlay& game) : GameHud(Placement::Overlay), m_game(game)
{
    setLiveAccessibleName(this, LIVE_TR("Crosshair"));
    onLanguageChange(this, [this] { describe(); });
}

void GunSight::followSettings(const Settings& settings)
{
    m_glowsWhenHit = settings.isOn(Setting::HitGlow);
    update();
}

void GunSight::describe()
{
    setAccessibleDescription(m_shown.isOnTarget ? tr("On target") : QString());
}

double GunSight::unit() const
{
    return std::min(width(), height()) / 100.0;
}

void GunSight::refresh(const Camera& camera, const FrameTime& moment)
{
    const RobotsState& state = m_game.state();
    Picture now{
        .isOnTarget =
            traceShot(state, state.world.player.position, camera.forward).robot.has_value()};
    if (const std::optional<int> charged = state.arsenal.chargedAtTick)
        now.charge =
            fading(*charged - moment.tick, state.tuning.of(state.arsenal.inHand).chargeTicks);
    const auto degreesTo = [&camera](Vec2 way) { return degreesRightOf(way, camera.forward); };
    for (const Robot& robot : state.robots) {
        if (robot.glowTicks == 0 && robot.strikeTicks == 0)
            continue;
        if (const double degrees = degreesTo(robot.position - camera.position);
            std::abs(degrees) > camera.fieldOfView / 2)
            now.warnings.push_back(qRound(degrees));
    }
    if (const auto& shot = m_game.lastShot()) {
        now.landed = fading(moment.tick - shot->tick, landedTicks);
        now.hasGlanced = shot->hasGlanced;
    }
    for (const RobotsPlay::Hit& hit : m_game.recentHits()) {
        if (const double strength = hit.strengthAt(moment); strength > 0)
            now.hits.push_back({degreesTo(hit.from), strength});
    }
    if (now == m_shown)
        return;
    if (now.hits != m_shown.hits)
        update(edgeRegion());
    m_shown = now;
    describe();
    // Only the middle is repainted, because the GL view has to upload whatever is.
    const int reach = int((hitMarkRadius + 8) * unit());
    update(QRect(QPoint(width() / 2 - reach, height() / 2 - reach),
                 QPoint(width() / 2 + reach, height() / 2 + reach)));
}

void GunSight::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_glowsWhenHit)
        paintEdgeGlow(painter);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.translate(QRectF(rect()).center());
    paintHitMarks(painter);
    paintWarnings(painter);
    paintCrosshair(painter);
    paintLandedShot(painter);
}

void GunSight::paintWarnings(QPainter& painter) const
{
    const QPainterPath arrow = polygonPath({{-2.2, -11}, {0, -13.6}, {2.2, -11}});
    for (const int degrees : m_shown.warnings)
        strokeOutlined(painter, QTransform().rotate(degrees).scale(unit(), unit()).map(arrow),
                       warningTint(), 0.9 * unit());
}

void GunSight::paintCrosshair(QPainter& painter) const
{
    const double size = std::max<double>(1.7 * unit(), look::scaled(10));
    QPainterPath lines;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const QPolygonF mark = m_shown.isOnTarget
                                   ? QPolygonF{{0.55, -1.1}, {1.1, -1.1}, {1.1, -0.55}}
                                   : QPolygonF{{0.45, 0}, {1, 0}};
        lines.addPolygon(QTransform().rotate(90 * quarter).scale(size, size).map(mark));
    }
    lines.addEllipse({0, 0}, 0.5, 0.5);
    if (m_shown.charge > 0) {
        const QRectF ring(-2.2 * size, -2.2 * size, 4.4 * size, 4.4 * size);
        lines.arcMoveTo(ring, 90);
        lines.arcTo(ring, 90, -360 * m_shown.charge);
    }
    strokeOutlined(painter, lines, m_shown.isOnTarget ? warningTint() : look::text,
                   m_shown.isOnTarget ? 3 : 2);
}

/// Paints a cross for a hit, and a shield for a shot that glanced off.
void GunSight::paintLandedShot(QPainter& painter) const
{
    if (m_shown.landed == 0)
        return;
    const double size = std::max<double>(1.7 * unit(), look::scaled(10));
    QPainterPath mark;
    if (m_shown.hasGlanced) {
        mark.addPolygon(
            {{-0.7, -3.2}, {0.7, -3.2}, {0.7, -2.4}, {0, -1.7}, {-0.7, -2.4}, {-0.7, -3.2}});
    } else {
        for (int quarter = 0; quarter < 4; ++quarter)
            mark.addPolygon(
                QTransform().rotate(90 * quarter).map(QPolygonF{{1.45, 1.45}, {2.2, 2.2}}));
    }
    painter.setOpacity(std::min(3 * m_shown.landed, 1.0));
    strokeOutlined(painter, QTransform::fromScale(size, size).map(mark), look::text, 3);
    painter.setOpacity(1);
}

QRegion GunSight::edgeRegion() const
{
    return QRegion(rect()) - (rect() - (QMargins() + int(edgeGlowDepth * unit())));
}

/// Paints a glow along each side from which a hit came, with the top for ahead. All hits from a
/// side share one glow, so that a burst does not flash.
void GunSight::paintEdgeGlow(QPainter& painter) const
{
    std::array<double, allDirections.size()> strengths{};
    for (const HitMark& hit : m_shown.hits) {
        double& strength = strengths[int(nearestDirection(Angle::fromDegrees(hit.degrees - 90)))];
        strength = std::max(strength, hit.strength);
    }
    const int depth = int(edgeGlowDepth * unit());
    const std::array<QRect, allDirections.size()> strips{{{width() - depth, 0, depth, height()},
                                                          {0, height() - depth, width(), depth},
                                                          {0, 0, depth, height()},
                                                          {0, 0, width(), depth}}};
    for (const Direction side : allDirections) {
        if (strengths[int(side)] == 0)
            continue;
        const QPointF middle = QRectF(strips[int(side)]).center();
        const QPointF outwards = QPointF(vectorOf(side).x, vectorOf(side).y) * depth / 2;
        QLinearGradient glow(middle - outwards, middle + outwards);
        glow.setStops(
            {{0, QColor(0xe0, 0x20, 0x20, 0)},
             {1, QColor(0xe0, 0x20, 0x20, int(170 * std::min(2 * strengths[int(side)], 1.0)))}});
        painter.fillRect(strips[int(side)], glow);
    }
}

void GunSight::paintHitMarks(QPainter& painter) const
{
    const double radius = hitMarkRadius * unit();
    const QRectF circle(-radius, -radius, 2 * radius, 2 * radius);
    QPainterPath mark;
    mark.arcMoveTo(circle, 68);
    mark.arcTo(circle, 68, 16);
    mark.lineTo(0, -radius - 3 * unit());
    mark.arcTo(circle, 96, 16);
    for (const HitMark& hit : m_shown.hits) {
        painter.setOpacity(std::min(2 * hit.strength, 1.0));
        strokeOutlined(painter, QTransform().rotate(hit.degrees).map(mark),
                       QColor(0xff, 0x5a, 0x50), 1.1 * unit());
    }
    painter.setOpacity(1);
}

} // namespace raymaze
