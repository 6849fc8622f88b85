#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

/// A node of the search graph: everything that decides where a player can go next.
struct MazeState {
    /// The states of one square are numbered by their keys and barriers. That number is the layer.
    static constexpr int layers = Barriers::combinations * KeyRing::combinations;
    static constexpr MazeState inLayer(Square square, int layer)
    {
        return {square,
                {std::uint8_t(layer % KeyRing::combinations)},
                {std::uint8_t(layer / KeyRing::combinations)}};
    }
    constexpr int layer() const { return barriers.bits * KeyRing::combinations + keys.bits; }

    Square square;
    KeyRing keys;
    Barriers barriers;

    friend constexpr bool operator==(MazeState, MazeState) = default;
};

struct MazeMove {
    Direction direction;
    MazeState to;
};

/// The moves from one state. There is at most one in each direction, so it never allocates.
class MazeMoves {
public:
    void add(MazeMove move) { m_moves[m_count++] = move; }
    const MazeMove* begin() const { return m_moves.data(); }
    const MazeMove* end() const { return m_moves.data() + m_count; }

private:
    std::array<MazeMove, allDirections.size()> m_moves;
    std::size_t m_count = 0;
};

/// The rules of moving through a maze, for every search: validation, par, hints, the bot and the
/// editor's overlays. Searches must not assume that a move can be taken back, or that it ends on a
/// neighbouring square.
class MazeGraph {
public:
    /// Takes every secret and lock as open. The maze must outlive the graph.
    explicit MazeGraph(const Maze& maze) : MazeGraph(maze, {}) {}
    /// Takes the secrets and locks on the squares in `shut` as walls, and the others as open.
    MazeGraph(const Maze& maze, const std::set<Square>& shut);
    Q_DISABLE_COPY_MOVE(MazeGraph)

    const Maze& maze() const { return m_maze; }
    /// Returns what a square is to a search, to which a secret or a lock is wall or floor.
    SquareKind at(Square square) const { return m_grid->valueOr(square, SquareKind::Wall); }

    /// Returns how the barriers stand after a step onto a square or, which is the same, before it.
    Barriers barriersAcross(Square square, Barriers barriers) const
    {
        return at(square) == SquareKind::Switch
                   ? barriers.flipped(m_maze.contentsOf(square).channel())
                   : barriers;
    }

    /// Returns the other end of a teleporter. Any other square, and a teleporter without a twin, is
    /// returned as it is.
    Square twinOf(Square square) const
    {
        const SquareKind kind = at(square);
        if (!isTeleporter(kind))
            return square;
        const std::vector<Square>& ends = m_teleporters[int(kind) - int(allTeleporters.front())];
        return ends.size() == 2 ? ends[ends[0] == square ? 1 : 0] : square;
    }

    // Inlined by force: the searches take twice as long otherwise.
    Q_ALWAYS_INLINE std::optional<MazeState> move(MazeState from, Direction direction) const
    {
        const Square square = from.square.next(direction);
        const SquareKind kind = at(square);
        // A shortcut, because nearly every square is wall or floor.
        if (kind == SquareKind::Wall)
            return std::nullopt;
        if (kind == SquareKind::Floor && at(from.square) == SquareKind::Floor)
            return MazeState{square, from.keys, from.barriers};

        if (isLockedAgainst(kind, from.keys) || !gatesAllow(at(from.square), kind, direction) ||
            (isBarrier(kind) && !from.barriers.isOpen(kind, m_maze.contentsOf(square).channel())))
            return std::nullopt;
        const std::optional<KeyColour> key = keyColour(kind);
        return MazeState{isTeleporter(kind) ? twinOf(square) : square,
                         key ? from.keys.with(*key) : from.keys,
                         barriersAcross(square, from.barriers)};
    }

    /// Lists the moves in the order of allDirections, on which levels and stored runs depend.
    Q_ALWAYS_INLINE MazeMoves movesFrom(MazeState from) const
    {
        MazeMoves moves;
        for (const Direction direction : allDirections) {
            if (const std::optional<MazeState> to = move(from, direction))
                moves.add({direction, *to});
        }
        return moves;
    }

    /// Adds to a route each teleporter that it steps onto, just before the twin where it arrives.
    std::vector<Square> squaresTouched(const std::vector<Square>& route) const;

private:
    const Maze& m_maze;
    /// The maze's squares with its secrets and locks replaced. It stays empty if there are none.
    Grid<SquareKind> m_replaced;
    const Grid<SquareKind>* m_grid;
    std::array<std::vector<Square>, allTeleporters.size()> m_teleporters;
};

} // namespace raymaze
