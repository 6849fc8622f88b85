#pragma once

#include "core/base/Enums.h"
#include "core/maze/Maze.h"
#include "core/puzzle/ThriftySearch.h"

#include <optional>
#include <vector>

namespace raymaze {

/// What a player has to grasp in order to solve a puzzle maze, from the rarest to the plainest.
enum class Idea {
    /// A loop must be walked twice, through the same gate.
    TwiceRound,
    /// A teleporter leads to something, and back again.
    ThereAndBack,
    /// Two switches of one channel pass the player on, as the doors of an airlock do.
    Airlock,
    /// A switch is flipped to fetch a key, and has to be flipped back.
    PutBack,
    /// A switch is flipped, then one of another channel, and then the first again.
    Undoing,
    /// A gate commits the player to a round that ends where it began.
    Commitment,
    /// What opens one thing lies behind another.
    Chain,
};

inline constexpr auto allIdeas = firstEnumValues<Idea, int(Idea::Chain) + 1>();

/// What happens, in order, along the route that takes the fewest keys, flips, teleports and gates.
/// The shortest route will not do: it may use a piece that a patient player can walk round.
class RouteStory {
public:
    explicit RouteStory(const std::vector<RouteStep>& route);
    /// Takes secrets as walls. The maze must have one start.
    static RouteStory of(const Maze& maze);

    static constexpr int completeIdea = 3;

    /// Says how much of an idea the route shows, from 0 to completeIdea.
    int progressIn(Idea idea) const;
    /// Returns the rarest idea that is complete.
    std::optional<Idea> leadingIdea() const;
    /// Counts the keys that are taken, the switches that are flipped and the teleports.
    int acts() const;
    /// Counts the flips of a channel that was flipped before.
    int reversals() const;
    /// Counts the flips that open the way in another room than the switch's own.
    int distantFlips() const;
    int gatesPassed() const { return count(Event::Kind::Gate); }

private:
    struct Event {
        enum class Kind { Key, Flip, Teleport, Gate, Door, Barrier };

        Kind kind;
        /// Where the move ends.
        Square square;
        /// The channel of a flip or a barrier, or the kind of a teleporter.
        int group = 0;
        /// After a gate: whether the route later comes to a square where it was before it.
        bool comesBack = false;
    };

    int count(Event::Kind kind) const;
    /// Checks for three events in that order, with any others between them, that pass a test.
    template <typename Test>
    bool hasTriple(Test test) const;

    std::vector<Event> m_events;
};

} // namespace raymaze
