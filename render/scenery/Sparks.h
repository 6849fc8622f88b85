#pragma once

#include "core/base/Random.h"
#include "render/scene/Scene.h"

namespace raymaze {

/// Bursts of sparks and smoke. They are decoration, and draw on a random stream of their own.
class Sparks {
public:
    enum class Burst { Shot, Bolt, Explosion, Blast };

    void add(Burst burst, Vec2 position, double seconds);

    /// Adds a jagged line of sparks, for harm that jumps from one place to another.
    void addArc(Vec2 from, Vec2 to, double seconds);
    /// Adds the sparks to a scene. With reduced motion, they fade where they are rather than fly.
    void fill(Scene& scene, double seconds, bool reducesMotion) const;

private:
    struct Entry {
        Burst burst;
        Vec2 position;
        double start;
        Seed seed;
    };
    struct Arc {
        Vec2 from;
        Vec2 to;
        double start;
    };

    void fillArcs(Scene& scene, double seconds) const;

    std::vector<Entry> m_entries;
    std::vector<Arc> m_arcs;
    Seed m_nextSeed = 0;
};

} // namespace raymaze
