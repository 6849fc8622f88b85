#include "core/maze/Reach.h"

#include <deque>
#include <span>

namespace raymaze {

/// A maze divided into regions. Connected plain floor is one region, since a player can walk all
/// over it and nothing changes. Any other square that is not a wall is a region by itself.
class Regions {
public:
    static constexpr int none = -1;

    explicit Regions(const MazeGraph& graph)
        : m_regions(graph.maze().grid.width(), graph.maze().grid.height(), none)
    {
        for (const Square square : m_regions.squares()) {
            if (m_regions[square] != none || graph.at(square) == SquareKind::Wall)
                continue;
            m_regions[square] = count();
            m_sizes.push_back(1);
            if (graph.at(square) == SquareKind::Floor)
                flood(graph, square);
            else
                m_borders.push_back(square);
            m_firstBorder.push_back(int(m_borders.size()));
        }
    }

    int count() const { return int(m_firstBorder.size()) - 1; }
    int of(Square square) const { return m_regions.valueOr(square, none); }
    int sizeOf(int region) const { return m_sizes[region]; }
    /// Returns the squares of a region at which a move to or from another region begins or ends.
    std::span<const Square> borderOf(int region) const
    {
        return {m_borders.begin() + m_firstBorder[region],
                m_borders.begin() + m_firstBorder[region + 1]};
    }

private:
    void flood(const MazeGraph& graph, Square first)
    {
        for (std::deque pending{first}; !pending.empty(); pending.pop_front()) {
            const Square square = pending.front();
            bool isBorder = false;
            for (const Direction side : allDirections) {
                const Square next = square.next(side);
                if (graph.at(next) != SquareKind::Floor) {
                    isBorder = isBorder || graph.at(next) != SquareKind::Wall;
                } else if (m_regions[next] == none) {
                    m_regions[next] = m_regions[first];
                    ++m_sizes.back();
                    pending.push_back(next);
                }
            }
            if (isBorder)
                m_borders.push_back(square);
        }
    }

    Grid<int> m_regions;
    std::vector<int> m_sizes;
    std::vector<Square> m_borders;
    std::vector<int> m_firstBorder{0};
};

Reach::Reach(std::shared_ptr<const Regions> regions)
    : m_regions(std::move(regions)), m_layers(m_regions->count())
{}

bool Reach::contains(MazeState state) const
{
    const int region = m_regions->of(state.square);
    return region != Regions::none && m_layers[region][state.layer()];
}

bool Reach::contains(Square square) const
{
    const int region = m_regions->of(square);
    return region != Regions::none && m_layers[region].any();
}

KeyRing Reach::keys() const
{
    std::bitset<MazeState::layers> anywhere;
    for (const auto& layers : m_layers)
        anywhere |= layers;
    KeyRing held;
    for (int layer = 0; layer < MazeState::layers; ++layer) {
        if (anywhere[layer])
            held.bits |= MazeState::inLayer({}, layer).keys.bits;
    }
    return held;
}

template <typename Neighbours>
void Reach::spread(const std::vector<MazeState>& seeds, Neighbours forEachNeighbour)
{
    std::deque<MazeState> pending;
    const auto add = [&](MazeState state) {
        if (contains(state))
            return;
        const int region = m_regions->of(state.square);
        m_layers[region][state.layer()] = true;
        m_stateCount += m_regions->sizeOf(region);
        pending.push_back(state);
    };
    std::ranges::for_each(seeds, add);
    for (; !pending.empty() && isComplete(); pending.pop_front()) {
        const MazeState entered = pending.front();
        for (const Square square : m_regions->borderOf(m_regions->of(entered.square)))
            forEachNeighbour(MazeState{square, entered.keys, entered.barriers}, add);
    }
}

Reach Reach::from(const MazeGraph& graph, MazeState start, AtExit atExit)
{
    Reach reach(std::make_shared<Regions>(graph));
    reach.spread({start}, [&](MazeState state, const auto& add) {
        if (atExit == AtExit::Stop && graph.at(state.square) == SquareKind::Exit)
            return;
        for (const MazeMove& move : graph.movesFrom(state))
            add(move.to);
    });
    return reach;
}

// Searches backwards from the exits. To avoid storing all moves, it guesses the few states that a
// move may have come from, and checks each with the graph.
Reach Reach::thatLeadToAnExit(const MazeGraph& graph) const
{
    std::vector<MazeState> won;
    for (const Square exit : graph.maze().find(SquareKind::Exit)) {
        for (int layer = 0; layer < MazeState::layers; ++layer) {
            if (contains(MazeState::inLayer(exit, layer)))
                won.push_back(MazeState::inLayer(exit, layer));
        }
    }

    Reach winning(m_regions);
    winning.spread(won, [&](MazeState state, const auto& add) {
        const Square steppedOnto = graph.twinOf(state.square);
        const SquareKind kind = graph.at(steppedOnto);
        const Barriers barriers = graph.barriersAcross(steppedOnto, state.barriers);
        const auto tryKeys = [&](KeyRing held) {
            for (const Direction direction : allDirections) {
                const MazeState before{steppedOnto.next(opposite(direction)), held, barriers};
                if (contains(before) && graph.move(before, direction) == state)
                    add(before);
            }
        };
        tryKeys(state.keys);
        if (const std::optional<KeyColour> key = keyColour(kind))
            tryKeys(state.keys.without(*key));
    });
    return winning;
}

} // namespace raymaze
