#pragma once

#include "core/maze/Moves.h"

#include <bitset>
#include <memory>

namespace raymaze {

class Regions;

/// A set of states that is found region by region. An open hall then costs no more than a square,
/// so this is the quick way to ask whether a state can be reached, where no route is needed.
class Reach {
public:
    enum class AtExit { Stop, GoOn };

    /// No maze may have more states than this, so that every search is over within seconds.
    static constexpr int mostStates = 20'000'000;

    /// Finds every state that a player can get into, but stops soon after mostStates.
    static Reach from(const MazeGraph& graph, MazeState start, AtExit atExit);
    /// Keeps only the states from which an exit can be reached. The graph must be the same one.
    Reach thatLeadToAnExit(const MazeGraph& graph) const;
    int stateCount() const { return m_stateCount; }
    bool isComplete() const { return m_stateCount <= mostStates; }

    bool contains(MazeState state) const;
    bool contains(Square square) const;
    /// Returns every key that is held in any of the states.
    KeyRing keys() const;

    bool operator==(const Reach&) const = default;

private:
    explicit Reach(std::shared_ptr<const Regions> regions);

    /// Adds the seeds, and all that `forEachNeighbour` leads to from the borders of their regions.
    template <typename Neighbours>
    void spread(const std::vector<MazeState>& seeds, Neighbours forEachNeighbour);

    std::shared_ptr<const Regions> m_regions;
    /// For each region, a bit for each layer.
    std::vector<std::bitset<MazeState::layers>> m_layers;
    int m_stateCount = 0;
};

} // namespace raymaze
