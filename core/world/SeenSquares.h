#pragma once

#include "core/maze/Grid.h"

#include <optional>

namespace raymaze {

struct World;

/// The squares, open or not, that a player has had in sight. Sight goes all round, and ends at
/// walls, shut doors and shut barriers.
class SeenSquares {
public:
    /// In squares. No robot sees further.
    static constexpr double range = 14;

    /// Looks round from each new place on the world's trail. A world that has gone back in time
    /// starts afresh.
    void follow(const World& world);

    const Grid<bool>& grid() const { return m_isSeen; }

private:
    void lookRound(const World& world, Vec2 from);

    Grid<bool> m_isSeen;
    std::size_t m_placesLookedFrom = 0;
    std::size_t m_doorsOpen = 0;
    std::optional<int> m_flippedAtTick;
};

} // namespace raymaze
