#pragma once

#include "core/maze/Moves.h"

#include <map>

namespace raymaze {

struct World;

/// The numbers that a player has put on squares of their map.
using MapMarkers = std::map<Square, int>;

/// Checks whether the map shows a square: a mapped one, or an opening beside one.
bool isOnMap(const World& world, Square square);

/// The shortest ways from the player over what the map shows, so they give nothing else away.
class MapWays {
public:
    explicit MapWays(const World& world);

    /// Checks whether the map shows a way to a square, with the keys that the player can have.
    bool reaches(Square square) const { return m_arrivals.contains(square); }
    /// The square must be one that it reaches.
    std::vector<Straight> to(Square square) const;
    /// Returns every square to which there is a way, the nearest first.
    const std::vector<Square>& reached() const { return m_reached; }
    /// Checks whether a step onto a square leads off the map.
    bool isUntaken(Square square) const { return m_untaken.contains(square); }

private:
    struct Visit {
        MazeState state;
        /// The visit from which a step in `direction` led here. The first one has none.
        std::optional<std::size_t> before;
        Direction direction = Direction::East;
    };

    std::vector<Visit> m_visits;
    /// The first visit that stepped onto each square.
    std::map<Square, std::size_t> m_arrivals;
    std::vector<Square> m_reached;
    std::set<Square> m_untaken;
};

} // namespace raymaze
