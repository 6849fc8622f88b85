#include "app/games/maze/GameHud.h"

#include "app/widgets/Look.h"
#include "core/wording/SquareWords.h"
#include "core/world/World.h"
#include "render/art/PickupArt.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {
namespace {

constexpr QSize keySlot(62, 50);

} // namespace

KeysHud::KeysHud(const World& world) : m_world(world)
{
    std::ranges::copy_if(allKeyColours, std::back_inserter(m_slots),
                         [&](KeyColour colour) { return world.maze->has(keyOf(colour)); });
    setLiveAccessibleName(this, LIVE_TR("Keys held"));
    onLanguageChange(this, [this] { describe(); });
}

QSize KeysHud::sizeHint() const
{
    return {look::scaled(keySlot.width() * int(m_slots.size())), look::scaled(keySlot.height())};
}

void KeysHud::refresh(const Camera& /*camera*/, const FrameTime& /*moment*/)
{
    if (m_world.keys == m_shown)
        return;
    m_shown = m_world.keys;
    describe();
    showChange();
}

void KeysHud::describe()
{
    QStringList names;
    for (const KeyColour colour : m_slots) {
        if (m_shown.has(colour))
            names << SquareWords::keyName(colour);
    }
    setAccessibleDescription(names.join(", "));
}

void KeysHud::paint(QPainter& painter) const
{
    look::paintPlate(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int slot = 0; slot < int(m_slots.size()); ++slot) {
        const KeyColour colour = m_slots[slot];
        const double scale = look::scaled(m_shown.has(colour) ? 24 : 12);
        painter.setTransform(
            QTransform::fromTranslate((slot + 0.5) * look::scaled(keySlot.width()), height() / 2.0)
                .scale(scale, scale));
        if (m_shown.has(colour))
            paintKey(painter, colour);
        else
            painter.strokePath(keyShape(colour), QPen(keyTint(colour), 0.14, Qt::DotLine));
    }
}

} // namespace raymaze
