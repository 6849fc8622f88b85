#pragma once

#include "core/maze/Maze.h"

namespace raymaze {

/// A node of the search graph: everything that decides where a player can go next.
struct MazeState {
    /// The states of one square are numbered by their keys and barriers. That number is the layer.
    static constexpr int layers = 2 * KeyRing::combinations;

    static constexpr MazeState inLayer(Square square, int layer)
    {
        return {square,
                {std::uint8_t(layer / 2)},
                layer % 2 == 1 ? Barriers::Flipped : Barriers::AsDrawn};
    }

    constexpr std::uint8_t layer() const
    {
        return std::uint8_t(2 * keys.bits + (barriers == Barriers::Flipped ? 1 : 0));
    }

    constexpr std::uint16_t layerBit() const
    {
        static_assert(layers <= 16);
        return std::uint16_t(1 << layer());
    }

    Square square;
    KeyRing keys;
    Barriers barriers = Barriers::AsDrawn;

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
    /// The maze must outlive the graph.
    explicit MazeGraph(const Maze& maze);

    const Maze& maze() const { return m_maze; }

    /// Returns the other end of a teleporter. Any other square, and a teleporter without a twin, is
    /// returned as it is.
    Square twinOf(Square square) const
    {
        const SquareKind kind = m_maze.at(square);
        if (!isTeleporter(kind))
            return square;
        const std::vector<Square>& ends = m_teleporters[int(kind) - int(allTeleporters.front())];
        return ends.size() == 2 ? ends[ends[0] == square ? 1 : 0] : square;
    }

    // Inlined by force: the searches take twice as long otherwise.
    Q_ALWAYS_INLINE std::optional<MazeState> move(MazeState from, Direction direction) const
    {
        const Square square = from.square.next(direction);
        const SquareKind kind = m_maze.at(square);
        // A shortcut, because nearly every square is wall or floor.
        if (kind == SquareKind::Wall)
            return std::nullopt;
        if (kind == SquareKind::Floor && m_maze.at(from.square) == SquareKind::Floor)
            return MazeState{square, from.keys, from.barriers};

        if (!canEnter(kind, from.keys, from.barriers) ||
            !gatesAllow(m_maze.at(from.square), kind, direction))
            return std::nullopt;
        const std::optional<KeyColour> key = keyColour(kind);
        return MazeState{isTeleporter(kind) ? twinOf(square) : square,
                         key ? from.keys.with(*key) : from.keys,
                         kind == SquareKind::Switch ? flipped(from.barriers) : from.barriers};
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
    std::array<std::vector<Square>, allTeleporters.size()> m_teleporters;
};

} // namespace raymaze
