#include "app/games/robots/ArsenalHud.h"

#include "app/widgets/Look.h"
#include "core/wording/FightWords.h"
#include "core/wording/ThingWords.h"
#include "render/art/UpgradeSigns.h"
#include "render/art/WeaponArt.h"
#include "render/widgets/LiveWidgets.h"

#include <QPainter>

namespace raymaze {
namespace {

constexpr int upgradeSlot = 26;

} // namespace

ArsenalHud::ArsenalHud(const RobotsState& state, std::set<Weapon> weapons)
    : m_state(state), m_slots(std::move(weapons))
{
    setLiveAccessibleName(this, LIVE_TR("Weapons and upgrades"));
    onLanguageChange(this, [this] { describe(); });
}

int ArsenalHud::weaponsHeight() const
{
    return m_slots.size() > 1 ? look::scaled(44) : 0;
}

QSize ArsenalHud::sizeHint() const
{
    return {look::scaled(232),
            weaponsHeight() + (m_state.upgrades.empty() ? 0 : look::scaled(upgradeSlot + 4))};
}

void ArsenalHud::refresh(const Camera& /*camera*/, const FrameTime& /*moment*/)
{
    Picture now{m_state.arsenal.carried, m_state.arsenal.inHand};
    for (const auto& [upgrade, tick] : m_state.triggeredAtTick) {
        // One without a time works once on a floor.
        if (m_state.isRunning(upgrade) || m_state.tuning.of(upgrade).ticks == 0)
            now.running.insert(upgrade);
    }
    if (now == m_shown)
        return;
    m_shown = std::move(now);
    describe();
    showChange();
}

void ArsenalHud::describe()
{
    setAccessibleDescription(
        ThingWords::name(m_shown.inHand) +
        (m_state.upgrades.empty() ? QString() : ". " + FightWords::list(m_state.upgrades)));
}

void ArsenalHud::paint(QPainter& painter) const
{
    look::paintPlate(painter, rect());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QRectF slot(0, 0, double(width()) / allWeapons.size(), weaponsHeight());
    for (const Weapon weapon : m_shown.carried) {
        if (slot.isEmpty())
            break;
        slot.moveLeft(slot.width() * int(weapon));
        if (weapon == m_shown.inHand) {
            painter.setPen(QPen(look::text, 2));
            painter.setBrush(look::hud().hover);
            painter.drawRoundedRect(slot.adjusted(3, 3, -3, -3), 7, 7);
        }
        QRectF icon({}, QSizeF(1, 1) * 0.82 * slot.width());
        icon.moveCenter(slot.center());
        painter.drawImage(icon, weaponIcon(weapon));
    }
    const double side = look::scaled(upgradeSlot);
    double x = side / 2 + 4;
    for (const Upgrade upgrade : m_state.upgrades) {
        // Frenzy runs while it helps, and the others while they rest.
        const bool isActive = m_shown.running.contains(upgrade) == (upgrade == Upgrade::Frenzy);
        const double scale = side * (isActive ? 0.38 : 0.24);
        painter.setTransform(
            QTransform::fromTranslate(x, (weaponsHeight() + height()) / 2.0).scale(scale, scale));
        paintUpgradeSign(painter, upgrade, isActive ? look::gold : look::hud().muted);
        x += side;
    }
}

} // namespace raymaze
