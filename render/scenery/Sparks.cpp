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
};

/// Indexed by Sparks::Burst.
constexpr std::array<BurstStyle, 3> burstStyles{{{SparkKind::Cold, 7, 0, 0.3, 0.9},
                                                 {SparkKind::Hot, 10, 0, 0.45, 1.1},
                                                 {SparkKind::Hot, 18, 5, 0.9, 1.2}}};

} // namespace

void Sparks::add(Burst burst, Vec2 position, double seconds)
{
    std::erase_if(m_entries, [&](const Entry& entry) {
        return seconds > entry.start + burstStyles[int(entry.burst)].seconds;
    });
    m_entries.push_back({burst, position, seconds, m_nextSeed++});
}

void Sparks::fill(Scene& scene, double seconds, bool reducesMotion) const
{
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
        const double size = 0.075 * std::min(length(scene.camera.position - origin) / 2.5, 1.0);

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
