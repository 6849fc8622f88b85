#include "app/games/maze/Listener.h"

#include "app/devices/sound/Mixer.h"
#include "app/games/maze/MazeGame.h"
#include "app/profile/settings/Settings.h"
#include "core/base/Bearing.h"
#include "core/world/Sight.h"

namespace raymaze {
namespace {

constexpr int captionTicks = 2 * ticksPerSecond;
constexpr std::size_t mostCaptions = 2;

} // namespace

Listener::Listener(Mixer& mixer, const MazeGame& game, const Settings& settings)
    : m_mixer(mixer), m_game(game), m_settings(settings)
{
    for (const Square exit : game.world().maze->find(SquareKind::Exit))
        m_portals.push_back(exit.centre());
}

Listener::~Listener()
{
    m_mixer.stopHum();
    m_mixer.setAimTone({});
}

Bearing Listener::bearingOf(Sound sound, Vec2 place) const
{
    // In the view from above, left and right are those of the screen, for sounds as for keys.
    const bool facesNorth =
        m_settings.isOn(Setting::FromAbove) && !m_settings.isOn(Setting::StepMovement);
    const Angle heading = facesNorth ? angleOf(Direction::North) : m_game.world().player.heading;
    const Vec2 ear = m_game.world().player.position;
    Bearing bearing = Bearing::of(place, ear, heading.direction(), rangeOf(sound));
    bearing.isMuffled = bearing.isHeard() && !isInSight(m_game.world(), ear, place);
    return bearing;
}

std::optional<AimTone> Listener::aimTone() const
{
    const Player& player = m_game.world().player;
    const Vec2 forward = player.heading.direction();
    std::optional<AimTone> nearest;
    for (const MazeGame::Sight& enemy : m_game.enemies()) {
        const double degrees = degreesRightOf(enemy.place - player.position, forward);
        if (!nearest || std::abs(degrees) < std::abs(nearest->degrees))
            nearest = {degrees, m_game.isOnTarget()};
    }
    return nearest;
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
    m_captions.push_back({*cue.sound, bearing.side, m_game.world().ticks + captionTicks});
}

void Listener::listen(bool isRunning)
{
    m_hum = {.loudness = 0};
    for (const Vec2 portal : m_portals) {
        if (const Bearing bearing = bearingOf(Sound::PortalHum, portal);
            isRunning && bearing.loudness > m_hum.loudness)
            m_hum = bearing;
    }
    m_mixer.setHum(m_hum);
    m_mixer.setAimTone(isRunning && m_settings.isOn(Setting::AimTone) ? aimTone() : std::nullopt);
}

QStringList Listener::captions() const
{
    // As faint as a hearing player would notice.
    constexpr float noticeable = 0.05F;
    QStringList lines;
    if (m_hum.loudness > noticeable)
        lines << captionOf(Sound::PortalHum, m_hum.side);
    for (const Caption& caption : m_captions) {
        if (m_game.world().ticks < caption.endTick)
            lines << captionOf(caption.sound, caption.side);
    }
    return lines;
}

} // namespace raymaze
