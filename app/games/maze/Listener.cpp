#include "app/games/maze/Listener.h"

#include "app/devices/sound/Mixer.h"
#include "app/profile/settings/Settings.h"
#include "core/world/World.h"

namespace raymaze {
namespace {

constexpr int captionTicks = 2 * ticksPerSecond;
constexpr std::size_t mostCaptions = 2;

} // namespace

Listener::Listener(Mixer& mixer, const World& world, const Settings& settings)
    : m_mixer(mixer), m_world(world), m_settings(settings)
{
    for (const Square exit : world.maze->find(SquareKind::Exit))
        m_portals.push_back(exit.centre());
}

Listener::~Listener()
{
    m_mixer.stopHum();
}

Bearing Listener::bearingOf(Sound sound, Vec2 place) const
{
    // In the view from above, left and right are those of the screen, for sounds as for keys.
    const bool facesNorth =
        m_settings.isOn(Setting::FromAbove) && !m_settings.isOn(Setting::StepMovement);
    const Angle heading = facesNorth ? angleOf(Direction::North) : m_world.player.heading;
    return Bearing::of(place, m_world.player.position, heading.direction(), rangeOf(sound));
}

void Listener::hear(const Cue& cue)
{
    if (!cue.sound)
        return;
    const Bearing bearing = cue.place ? bearingOf(*cue.sound, *cue.place) : Bearing();
    m_mixer.play(*cue.sound, bearing);
    const QString text = captionOf(*cue.sound, bearing.side);
    if (text.isEmpty() || !bearing.isHeard())
        return;
    std::erase_if(m_captions, [&](const Caption& caption) {
        return captionOf(caption.sound, caption.side) == text;
    });
    if (m_captions.size() == mostCaptions)
        m_captions.erase(m_captions.begin());
    m_captions.push_back({*cue.sound, bearing.side, m_world.ticks + captionTicks});
}

void Listener::listenForPortal(bool isRunning)
{
    m_hum = {.loudness = 0};
    for (const Vec2 portal : m_portals) {
        if (const Bearing bearing = bearingOf(Sound::PortalHum, portal);
            isRunning && bearing.loudness > m_hum.loudness)
            m_hum = bearing;
    }
    m_mixer.setHum(m_hum);
}

QStringList Listener::captions() const
{
    // As faint as a hearing player would notice.
    constexpr float noticeable = 0.05F;
    QStringList lines;
    if (m_hum.loudness > noticeable)
        lines << captionOf(Sound::PortalHum, m_hum.side);
    for (const Caption& caption : m_captions) {
        if (m_world.ticks < caption.endTick)
            lines << captionOf(caption.sound, caption.side);
    }
    return lines;
}

} // namespace raymaze
