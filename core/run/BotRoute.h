#pragma once

#include "core/base/Square.h"

#include <optional>
#include <set>
#include <vector>

namespace raymaze {

struct World;

/// The bot's way through a maze, which it plans anew whenever it has left it.
class BotRoute {
public:
    explicit BotRoute(const World& world) { plan(world); }

    /// Returns the unit vector in which to walk on. Call it in each tick.
    Vec2 follow(const World& world);
    /// Goes by way of a square, unless it has such an errand already or could not go on from there.
    void fetch(const World& world, Square square);
    bool isStranded() const { return m_squares.empty(); }

private:
    void plan(const World& world);
    bool isOutOfDate(const World& world) const;

    std::vector<Square> m_squares;
    std::size_t m_step = 0;
    std::set<Square> m_seals;
    std::optional<Square> m_errand;
    std::set<Square> m_tried;
};

} // namespace raymaze
