#include "core/world/MapWays.h"

#include "core/world/World.h"

namespace raymaze {

bool isOnMap(const World& world, Square square)
{
    const auto isMapped = [&world](Square any) { return world.trail.mapped.valueOr(any, false); };
    return !world.isWall(square) &&
           (isMapped(square) || std::ranges::any_of(allDirections, [&](Direction side) {
                return isMapped(square.next(side));
            }));
}

MapWays::MapWays(const World& world)
{
    std::set<Square> shutSecrets = world.maze->find(ThingKind::Secret);
    std::erase_if(shutSecrets, [&world](Square secret) { return !world.isShutThing(secret); });
    const MazeGraph graph(*world.maze, shutSecrets);
    const auto isMapped = [&world](Square square) { return world.trail.mapped[square]; };

    const MazeState start = world.playersState();
    std::set<std::pair<Square, int>> queued{{start.square, start.layer()}};
    std::vector<std::size_t> queue{0};
    m_visits.push_back({start});
    m_arrivals[start.square] = 0;
    m_reached.push_back(start.square);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::size_t from = queue[next];
        const MazeState here = m_visits[from].state;
        for (const auto& [direction, to] : graph.movesFrom(here)) {
            const Square onto = here.square.next(direction);
            m_visits.push_back({to, from, direction});
            if (m_arrivals.try_emplace(onto, m_visits.size() - 1).second)
                m_reached.push_back(onto);
            if (!isMapped(onto) || !isMapped(to.square) || world.isShutThing(onto))
                m_untaken.insert(onto);
            else if (graph.at(onto) != SquareKind::Exit &&
                     queued.insert({to.square, to.layer()}).second)
                queue.push_back(m_visits.size() - 1);
        }
    }
}

std::vector<Straight> MapWays::to(Square square) const
{
    std::vector<Straight> straights;
    for (const Visit* visit = &m_visits[m_arrivals.at(square)]; visit->before;
         visit = &m_visits[*visit->before]) {
        if (straights.empty() || straights.back().direction != visit->direction)
            straights.push_back({visit->direction});
        ++straights.back().steps;
    }
    std::ranges::reverse(straights);
    return straights;
}

} // namespace raymaze
