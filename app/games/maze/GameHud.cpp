#include "app/games/maze/GameHud.h"

#include "app/widgets/Look.h"
#include "core/wording/SquareWords.h"
#include "core/wording/ThingWords.h"
#include "core/world/World.h"
#include "render/art/MechanismArt.h"
#include "render/art/Painting.h"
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

ChannelsHud::ChannelsHud(const World& world) : m_world(world), m_slots(world.maze->channels())
{
    setLiveAccessibleName(this, LIVE_TR("Switches"));
    followLanguage(this,
                   [this] { setAccessibleDescription(statesOf(m_slots, m_shown).join(u' ')); });
}

QStringList ChannelsHud::statesOf(const std::vector<Channel>& channels, Barriers barriers)
{
    QStringList states;
    for (const Channel channel : channels)
        states << (barriers.isFlipped(channel) ? tr("The %1 is flipped.")
                                               : tr("The %1 is as it was."))
                      .arg(ThingWords::name(channel));
    return states;
}

QSize ChannelsHud::sizeHint() const
{
    return {look::scaled(keySlot.width() * int(m_slots.size())), look::scaled(40)};
}

void ChannelsHud::refresh(const Camera& /*camera*/, const FrameTime& /*moment*/)
{
    if (m_world.barriers == m_shown)
        return;
    m_shown = m_world.barriers;
    setAccessibleDescription(statesOf(m_slots, m_shown).join(u' '));
    showChange();
}

void ChannelsHud::paint(QPainter& painter) const
{
    look::paintPlate(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int slot = 0; slot < int(m_slots.size()); ++slot) {
        const Channel channel = m_slots[slot];
        const bool isFlipped = m_shown.isFlipped(channel);
        const double scale = look::scaled(12);
        painter.setTransform(
            QTransform::fromTranslate((slot + 0.5) * look::scaled(keySlot.width()), height() / 2.0)
                .scale(scale, scale));
        painter.setPen(QPen(channelTint(channel), 0.12));
        painter.setBrush(isFlipped ? QBrush(channelTint(channel)) : Qt::NoBrush);
        painter.drawRoundedRect(QRectF(-2.05, -1.05, 4.1, 2.1), 1.05, 1.05);
        painter.fillPath(signAt({isFlipped ? 0.95 : -0.95, 0}, channelShape(channel), 0.82),
                         isFlipped ? look::night : channelTint(channel));
    }
}

} // namespace raymaze
