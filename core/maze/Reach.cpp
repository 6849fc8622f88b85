#include "core/maze/Reach.h"

#include <deque>
#include <span>

namespace raymaze {

/// A maze divided into regions. Connected plain floor is one region, since a player can walk all
/// over it and nothing changes. Any other square that is not a wall is a region by itself.
class Regions {
public:
    static constexpr int none = -1;

    explicit Regions(const Maze& maze) : m_regions(maze.grid.width(), maze.grid.height(), none)
    {
        for (const Square square : maze.grid.squares()) {
            if (m_regions[square] != none || maze.at(square) == SquareKind::Wall)
                continue;
            m_regions[square] = count();
            if (maze.at(square) == SquareKind::Floor)
                flood(maze, square);
            else
                m_borders.push_back(square);
            m_firstBorder.push_back(int(m_borders.size()));
        }
    }

    int count() const { return int(m_firstBorder.size()) - 1; }
    int of(Square square) const { return m_regions.valueOr(square, none); }
    /// Returns the squares of a region at which a move to or from another region begins or ends.
    std::span<const Square> borderOf(int region) const
    {
        return {m_borders.begin() + m_firstBorder[region],
                m_borders.begin() + m_firstBorder[region + 1]};
    }

private:
    void flood(const Maze& maze, Square first)
    {
        for (std::deque pending{first}; !pending.empty(); pending.pop_front()) {
            const Square square = pending.front();
            bool isBorder = false;
            for (const Direction side : allDirections) {
                const Square next = square.next(side);
                if (maze.at(next) != SquareKind::Floor) {
                    isBorder = isBorder || maze.at(next) != SquareKind::Wall;
                } else if (m_regions[next] == none) {
                    m_regions[next] = m_regions[first];
                    pending.push_back(next);
                }
            }
            if (isBorder)
                m_borders.push_back(square);
        }
    }

    Grid<int> m_regions;
    std::vector<Square> m_borders;
    std::vector<int> m_firstBorder{0};
};

Reach::Reach(std::shared_ptr<const Regions> regions)
    : m_regions(std::move(regions)), m_layers(m_regions->count())
{}

bool Reach::contains(MazeState state) const
{
    const int region = m_regions->of(state.square);
    return region != Regions::none && (m_layers[region] & state.layerBit()) != 0;
}

bool Reach::contains(Square square) const
{
    const int region = m_regions->of(square);
    return region != Regions::none && m_layers[region] != 0;
}

KeyRing Reach::keys() const
{
    unsigned anywhere = 0;
    for (const std::uint16_t layers : m_layers)
        anywhere |= layers;
    KeyRing held;
    for (int layer = 0; layer < MazeState::layers; ++layer) {
        if (const MazeState state = MazeState::inLayer({}, layer);
            (anywhere & state.layerBit()) != 0)
            held.bits |= state.keys.bits;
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
        m_layers[m_regions->of(state.square)] |= state.layerBit();
        pending.push_back(state);
    };
    std::ranges::for_each(seeds, add);
    for (; !pending.empty(); pending.pop_front()) {
        const MazeState entered = pending.front();
        for (const Square square : m_regions->borderOf(m_regions->of(entered.square)))
            forEachNeighbour(MazeState{square, entered.keys, entered.barriers}, add);
    }
}

Reach Reach::from(const Maze& maze, Square start, AtExit atExit)
{
    const MazeGraph graph(maze);
    Reach reach(std::make_shared<Regions>(maze));
    reach.spread({{start}}, [&](MazeState state, const auto& add) {
        if (atExit == AtExit::Stop && maze.at(state.square) == SquareKind::Exit)
            return;
        for (const MazeMove& move : graph.movesFrom(state))
            add(move.to);
    });
    return reach;
}

// Searches backwards from the exits. To avoid storing all moves, it guesses the few states that a
// move may have come from, and checks each with the graph.
Reach Reach::thatLeadToAnExit(const Maze& maze) const
{
    std::vector<MazeState> won;
    for (const Square exit : maze.find(SquareKind::Exit)) {
        for (int layer = 0; layer < MazeState::layers; ++layer) {
            if (contains(MazeState::inLayer(exit, layer)))
                won.push_back(MazeState::inLayer(exit, layer));
        }
    }

    const MazeGraph graph(maze);
    Reach winning(m_regions);
    winning.spread(won, [&](MazeState state, const auto& add) {
        const Square steppedOnto = graph.twinOf(state.square);
        const SquareKind kind = maze.at(steppedOnto);
        const Barriers barriers =
            kind == SquareKind::Switch ? flipped(state.barriers) : state.barriers;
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
