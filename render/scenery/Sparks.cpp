#include "render/scenery/Sparks.h"

#include "render/art/CombatArt.h"

namespace raymaze {
namespace {

struct BurstStyle {
    SparkKind kind;
    int sparks;
    int puffs;
    double seconds;
    double speed;
    /// The size of the ball of fire in its middle.
    double fire = 0;
};

constexpr double arcSeconds = 0.35;

/// Indexed by Sparks::Burst.
constexpr std::array<BurstStyle, 4> burstStyles{{{SparkKind::Cold, 7, 0, 0.3, 0.9},
                                                 {SparkKind::Hot, 10, 0, 0.45, 1.1},
                                                 {SparkKind::Hot, 18, 5, 0.9, 1.2, 0.9},
                                                 {SparkKind::Hot, 50, 10, 1.8, 1.6, 2.2}}};

} // namespace

void Sparks::add(Burst burst, Vec2 position, double seconds)
{
    std::erase_if(m_entries, [&](const Entry& entry) {
        return seconds > entry.start + burstStyles[int(entry.burst)].seconds;
    });
    m_entries.push_back({burst, position, seconds, m_nextSeed++});
}

void Sparks::addArc(Vec2 from, Vec2 to, double seconds)
{
    std::erase_if(m_arcs, [seconds](const Arc& arc) { return seconds > arc.start + arcSeconds; });
    m_arcs.push_back({from, to, seconds});
}

void Sparks::fillArcs(Scene& scene, double seconds) const
{
    constexpr double sparksASquare = 14;
    for (const Arc& arc : m_arcs) {
        const auto left = float(std::min(1 - (seconds - arc.start) / arcSeconds, 1.0));
        const int count = int(length(arc.to - arc.from) * sparksASquare);
        for (int index = 0; left > 0 && index < count; ++index) {
            const Vec2 position = between(arc.from, arc.to, double(index) / count);
            scene.sprites.push_back(
                {&sparkSprite(SparkKind::Cold), position, 0.36 + 0.025 * std::abs(index % 8 - 4),
                 0.12 * std::min(length(scene.camera.position - position) / 2.5, 1.0), 1, left});
        }
    }
}

void Sparks::fill(Scene& scene, double seconds, bool reducesMotion) const
{
    fillArcs(scene, seconds);
    for (const Entry& entry : m_entries) {
        const BurstStyle style = burstStyles[int(entry.burst)];
        const double age = std::max(seconds - entry.start, 0.0);
        if (age >= style.seconds)
            continue;
        const auto left = float(1 - age / style.seconds);
        const double flight = reducesMotion ? style.seconds / 4 : age + 0.02;
        // Sparks start a little towards the camera, or their wall would hide half of them.
        const Vec2 origin =
            entry.position + normalised(scene.camera.position - entry.position) * 0.08;
        // Close up they shrink, so that automatic fire at a wall lights only a small part of the
        // view.
        const double distance = length(scene.camera.position - origin);
        const double size = 0.075 * std::min(distance / 2.5, 1.0);
        if (style.fire > 0)
            scene.sprites.push_back(
                {&sparkSprite(style.kind), origin, 0.48,
                 style.fire * std::min(0.6 + 2 * flight, 1.0) * std::min(distance / 4, 1.0), 1,
                 left * left * left});

        Random random(RandomStream::Decoration, entry.seed);
        for (int index = 0; index < style.sparks + style.puffs; ++index) {
            const Vec2 drift = directionOfDegrees(random.within(0, 360)) *
                               (random.within(0.1, 1) * style.speed * flight);
            const double rise = random.within(-0.6, 1.1) * style.speed * flight;
            if (index < style.sparks)
                scene.sprites.push_back({&sparkSprite(style.kind), origin + drift,
                                         std::max(0.5 + rise - 1.1 * flight * flight, 0.02), size,
                                         1, left});
            else
                scene.sprites.push_back({&sparkSprite(SparkKind::Smoke), origin + drift * 0.25,
                                         0.45 + 0.25 * flight, 0.3 + 0.3 * flight, 0, 0.7F * left});
        }
    }
}

} // namespace raymaze
