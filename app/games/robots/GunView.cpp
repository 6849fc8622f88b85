#include "app/games/robots/GunView.h"

#include "app/games/robots/RobotsPlay.h"
#include "render/art/Painting.h"
#include "render/art/WeaponArt.h"
#include "render/scene/Scene.h"
#include "render/scenery/Props.h"

#include <QPainter>

#include <cmath>

namespace raymaze {
namespace {

// In hundredths of the view's shorter side.
constexpr double gunSide = 56;
/// From the middle of the view's bottom edge to the middle of the gun's picture.
constexpr QPointF gunOffset(22.5, -12.5);

/// How a weapon's shot looks, in the same unit. The quick blaster's is the smallest, to stay within
/// the limit on flashes.
struct ShotStyle {
    double recoil;
    double flash;
    double streakWidth;
};

ShotStyle styleOf(Weapon weapon)
{
    switch (weapon) {
    case Weapon::Blaster: break;
    case Weapon::Spread: return {5, 10, 0.7};
    case Weapon::Lance: return {6, 10, 2.6};
    }
    return {1.4, 4.5, 1};
}

double shareLeft(double ticksSince, double ticksLong)
{
    return std::clamp(1 - ticksSince / ticksLong, 0.0, 1.0);
}

} // namespace

GunView::GunView(const RobotsPlay& game)
    : GameHud(Placement::Overlay), m_game(game), m_shown{game.state().arsenal.inHand}
{
    // Asking for these has them painted now, and not in the middle of a fight.
    for (const Weapon weapon : game.weaponsAtHand())
        HeldWeapon::of(weapon);
}

double GunView::unit() const
{
    return std::min(width(), height()) / 100.0;
}

QRect GunView::restingPlace() const
{
    const int side = int(gunSide * unit());
    QRect place(0, 0, side, side);
    place.moveCenter(QPoint(width() / 2, height()) + (gunOffset * unit()).toPoint());
    return place;
}

QPoint GunView::shiftAt(const FrameTime& moment) const
{
    if (moment.reducesMotion)
        return {};
    const RobotsState& state = m_game.state();
    const double walked = std::lerp(m_game.playerBefore().distanceWalked,
                                    state.world.player.distanceWalked, moment.shareOfTick);
    QPointF shift(0.7 * std::sin(2.2 * walked), 0.3 * (1 - std::cos(4.4 * walked)));
    if (const std::optional<int> shot = state.arsenal.lastShotTick) {
        const double left =
            shareLeft(moment.tick - *shot, state.tuning.of(state.arsenal.inHand).restTicks);
        shift += QPointF(0.45, 1) * (styleOf(state.arsenal.inHand).recoil * left * left);
    }
    shift.ry() +=
        25 *
        std::pow(shareLeft(moment.tick - m_takenAtTick, state.tuning.weaponChangeTicks + 1), 2);
    return (shift * unit()).toPoint();
}

std::vector<GunView::Streak> GunView::streaksAt(const Camera& camera, const FrameTime& moment) const
{
    std::vector<Streak> streaks;
    int pellet = 0;
    for (const RobotsPlay::Tracer& tracer : m_game.tracers()) {
        const Vec2 way = tracer.to - camera.position;
        const double ahead = dot(way, camera.forward);
        const double aside = dot(way, rightOf(camera.forward));
        // Pellets fly level, but read better as a cloud.
        const double height =
            tracer.weapon == Weapon::Spread ? (pellet++ * 2 % 5 - 2) * 1.5 * unit() : 0;
        if (const double strength = tracer.strengthAt(moment);
            strength > 0 && ahead > std::abs(aside))
            streaks.push_back({QRectF(rect()).center() +
                                   QPointF(camera.focalLength(width()) * aside / ahead, height),
                               strength});
    }
    return streaks;
}

QRect GunView::boundsOf(const Picture& picture) const
{
    const QMargins glow = QMargins() + int(13 * unit());
    QRect bounds = restingPlace().translated(picture.shift);
    for (const Streak& streak : picture.streaks)
        bounds |= QRect(streak.end.toPoint(), QSize(1, 1));
    return bounds + glow;
}

void GunView::refresh(const Camera& camera, const FrameTime& moment)
{
    const RobotsState& state = m_game.state();
    const Arsenal& arsenal = state.arsenal;
    if (arsenal.inHand != m_shown.weapon || moment.tick < m_takenAtTick) {
        m_takenAtTick = moment.tick;
        m_gun = {};
    }
    Picture now{
        .weapon = arsenal.inHand, .shift = shiftAt(moment), .streaks = streaksAt(camera, moment)};
    if (arsenal.lastShotTick)
        now.flash = shareLeft(moment.tick - *arsenal.lastShotTick, 12);
    if (arsenal.chargedAtTick)
        now.charge = shareLeft(*arsenal.chargedAtTick - moment.tick,
                               state.tuning.of(arsenal.inHand).chargeTicks);
    if (now == m_shown)
        return;
    // Only this part is repainted, because the GL view has to upload whatever is.
    update(boundsOf(m_shown) | boundsOf(now));
    m_shown = std::move(now);
}

/// Paints a wedge of light that narrows into the distance. A bolt's tail follows it there, whereas
/// a lance's beam thins where it is.
void GunView::paintStreak(QPainter& painter, QPointF muzzle, const Streak& streak) const
{
    const bool isBeam = m_shown.weapon == Weapon::Lance;
    const QPointF tail = isBeam ? muzzle : streak.end + (muzzle - streak.end) * streak.strength;
    const QLineF normal = QLineF({}, streak.end - muzzle).normalVector().unitVector();
    const QPointF across = normal.p2() * (styleOf(m_shown.weapon).streakWidth * unit() *
                                          (0.3 + 0.7 * streak.strength));
    const QColor tint = weaponTint(m_shown.weapon);
    painter.setOpacity(std::min(2 * streak.strength, 1.0));
    for (const auto& [share, colour] : {std::pair(1.6, translucent(tint, 70)),
                                        {1.0, translucent(tint, 190)},
                                        {0.4, QColor(Qt::white)}}) {
        painter.setBrush(colour);
        painter.drawPolygon(QPolygonF{tail - across * share, streak.end - across * share / 4,
                                      streak.end + across * share / 4, tail + across * share,
                                      tail + (muzzle - streak.end) * 0.08});
    }
    painter.setOpacity(1);
}

void GunView::paintEvent(QPaintEvent* /*event*/)
{
    const HeldWeapon& held = HeldWeapon::of(m_shown.weapon);
    const QRect place = restingPlace().translated(m_shown.shift);
    if (const QSize pixels = place.size() * devicePixelRatio(); m_gun.size() != pixels) {
        m_gun = QPixmap::fromImage(
            held.picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        m_gun.setDevicePixelRatio(devicePixelRatio());
    }
    const QPointF muzzle = place.topLeft() + held.muzzle * place.width();
    const QColor tint = weaponTint(m_shown.weapon);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Streak& streak : m_shown.streaks)
        paintStreak(painter, muzzle, streak);
    if (const double glow =
            std::max(m_shown.flash, 0.6 * m_shown.charge) * styleOf(m_shown.weapon).flash * unit();
        glow > 0) {
        paintGlow(painter, muzzle, glow, tint);
        paintGlow(painter, muzzle, 0.6 * glow, Qt::white);
    }
    painter.drawPixmap(place.topLeft(), m_gun);
}

} // namespace raymaze
