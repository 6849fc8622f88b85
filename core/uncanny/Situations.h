#pragma once

#include "core/uncanny/Codes.h"

#include <span>

namespace raymaze {

/// All that decides how a game can go on.
struct Situation {
    Square tile;
    Counters counters{};
    /// How many tiles of the sequence have been appended.
    int appended = 0;

    bool operator==(const Situation&) const = default;
};

/// What a board's shortest solutions have in common.
struct ShortestSolutions {
    /// This count stands for itself and any higher one.
    static constexpr int mostCounted = 1000;

    int steps = 0;
    int count = 1;
    /// The fewest moves that any of them makes where more than one is allowed.
    int forks = 0;
};

/// Every situation that can be reached from one, and the moves between them. The solver, the
/// figures, the coach and the generator of logic mazes all ask this one search. In it, a right tile
/// is appended as soon as the player stands on it, and no move leaves a won situation.
class SituationGraph {
public:
    static constexpr int mostSituations = 200'000;
    /// Long formulas over lists could keep a search of fewer situations going for minutes.
    static constexpr qint64 mostOperations = 200'000'000;

    /// Searches breadth first, so the origin has index 0, and nearer situations come first. The
    /// rules must have no mistakes, and the code must have a sequence.
    SituationGraph(const Board& board, const Ruleset& rules, const Code& code, Situation origin);

    /// False if the search has passed one of its two limits. Only size() and work() hold then.
    bool isComplete() const { return size() <= mostSituations && m_operations <= mostOperations; }
    int size() const { return int(m_nodes.size()); }
    Situation at(int index) const { return m_nodes[index].situation.unpacked(); }
    /// Lists the situations that one move leads to.
    std::span<const int> successors(int index) const
    {
        return {m_moves.data() + m_firstMoves[index], m_moves.data() + m_firstMoves[index + 1]};
    }
    /// Lists the won situations, nearest first.
    const std::vector<int>& wins() const { return m_wins; }
    /// Returns nothing if no situation is won.
    std::optional<ShortestSolutions> shortest() const;
    /// Returns the fewest moves from each situation to a win, or -1 for a trap, which has none.
    std::vector<int> movesToWin() const;
    /// Measures what the search has cost, the same on every machine.
    qint64 work() const { return m_work; }

private:
    /// A situation in eight bytes.
    struct Packed {
        Situation unpacked() const { return {{x, y}, counters, appended}; }

        Counters counters;
        std::int8_t x;
        std::int8_t y;
        std::int16_t appended;
    };
    struct Node {
        Packed situation;
        /// The shortest ways from the origin to here.
        ShortestSolutions ways;
    };

    void addMove(Packed next, ShortestSolutions ways);
    int& slotOf(Packed situation);

    std::vector<Node> m_nodes;
    /// The moves of all situations in a row, and where those of each one begin.
    std::vector<int> m_moves;
    std::vector<int> m_firstMoves;
    std::vector<int> m_wins;
    /// A hash table of indices, which is -1 where it is empty.
    std::vector<int> m_slots;
    qint64 m_work = 0;
    qint64 m_operations = 0;
};

} // namespace raymaze
