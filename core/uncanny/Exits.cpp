#include "core/uncanny/Exits.h"

#include "core/formula/Evaluation.h"

#include <algorithm>
#include <bit>

namespace raymaze {
namespace {

/// For each direction, a set of tiles.
using TilesBySide = std::array<TileSet, 4>;

TilesBySide tilesWithNeighbour(const Board& board)
{
    const int size = board.size;
    const TileSet topRow = (TileSet(1) << size) - 1;
    const TileSet all = board.allTiles();
    const TileSet leftColumn = all / topRow;
    return {all & ~(leftColumn << (size - 1)), all >> size, all & ~leftColumn, all & ~topRow};
}

/// Finds the exits that each tile would have if its type gave a target. The generator spends most
/// of its time here, so the loop runs over plain bytes without a branch.
TilesBySide exitsByTarget(const Board& board, Pick pick,
                          const std::array<std::uint8_t, Board::maxTiles>& targets,
                          const TilesBySide& hasNeighbour)
{
    constexpr int margin = Board::maxSize;
    constexpr int offBoard = 255;
    std::array<std::uint8_t, Board::maxTiles + 2 * margin> digits{};
    std::ranges::copy(board.digits, digits.begin() + margin);
    const std::array offsets{1, board.size, -1, -board.size};

    TilesBySide open{};
    for (int tile = 0; tile < board.tileCount(); ++tile) {
        std::array<int, 4> gaps{};
        int most = 0;
        for (int side = 0; side < 4; ++side) {
            const int gap = std::abs(digits[margin + tile + offsets[side]] - targets[tile]);
            const auto isOnBoard = int(hasNeighbour[side] >> tile & 1);
            gaps[side] = gap + (1 - isOnBoard) * offBoard;
            most = std::max(most, gap * isOnBoard);
        }
        const int least = std::min(std::min(gaps[0], gaps[1]), std::min(gaps[2], gaps[3]));
        const int alsoPicked = pick == Pick::ClosestAndFurthest ? most : least;
        for (int side = 0; side < 4; ++side)
            open[side] |= (TileSet(gaps[side] == least) | TileSet(gaps[side] == alsoPicked))
                          << tile;
    }
    return open;
}

/// The exits of the tiles whose type is an author's formula.
struct OwnExits {
    /// Also writes into `targets`, for the tiles whose formula gives a target.
    OwnExits(const Board& board, const Ruleset& rules, const TilesBySide& hasNeighbour,
             std::array<std::uint8_t, Board::maxTiles>& targets)
    {
        if (rules.ownTypes.empty())
            return;
        ForEachDigit<TileSet> tilesOfDigit{};
        for (int index = 0; index < board.tileCount(); ++index)
            tilesOfDigit[board.digits[index]] |= TileSet(1) << index;
        std::array<TileSet, Ruleset::mostOwnTypes> tilesOfType{};
        for (int digit = 0; digit < digitCount; ++digit) {
            if (const OwnType* type = rules.ownType(rules.types[digit]))
                tilesOfType[type - rules.ownTypes.data()] |= tilesOfDigit[digit];
        }

        for (std::size_t type = 0; type < rules.ownTypes.size(); ++type) {
            const Formula& formula = rules.ownTypes[type].formula;
            Evaluation evaluation(formula, board);
            if (!rules.ownTypes[type].hasFixedSteps())
                withoutTarget |= tilesOfType[type];
            else if (formula.use() == FormulaUse::Target)
                findTargets(evaluation, board, tilesOfType[type], targets);
            else
                askEachNeighbour(evaluation, board, tilesOfType[type], hasNeighbour);
        }
    }

    void findTargets(Evaluation& evaluation, const Board& board, TileSet tiles,
                     std::array<std::uint8_t, Board::maxTiles>& targets)
    {
        for (TileSet left = tiles; left != 0; left &= left - 1) {
            const int index = std::countr_zero(left);
            evaluation.standOn(board.tileAt(index));
            // Clamping does not change which digits are closest to the target or furthest from it.
            if (const auto value = evaluation.value())
                targets[index] = std::uint8_t(std::clamp<FormulaNumber>(*value, 0, digitCount - 1));
            else
                withoutTarget |= TileSet(1) << index;
        }
    }

    void askEachNeighbour(Evaluation& evaluation, const Board& board, TileSet tiles,
                          const TilesBySide& hasNeighbour)
    {
        withoutTarget |= tiles;
        for (const Direction side : allDirections) {
            for (TileSet left = tiles & hasNeighbour[int(side)]; left != 0; left &= left - 1) {
                const int index = std::countr_zero(left);
                const Square tile = board.tileAt(index);
                evaluation.standOn(tile);
                evaluation.aimAt(tile.next(side));
                opened[int(side)] |= TileSet(evaluation.value().value_or(0) != 0) << index;
            }
        }
    }

    TileSet withoutTarget = 0;
    TilesBySide opened{};
};

} // namespace

BoardSums::BoardSums(const Board& board)
    : size(board.size)
    , goalDigit(board.at(board.goal))
    , corners{board.at({0, 0}), board.at({size - 1, 0}), board.at({0, size - 1}),
              board.at({size - 1, size - 1})}
{
    for (const Square tile : board.tiles()) {
        rows[tile.y] += board.at(tile);
        columns[tile.x] += board.at(tile);
        total += board.at(tile);
    }
    for (int y = (size - 1) / 2; y <= size / 2; ++y) {
        for (int x = (size - 1) / 2; x <= size / 2; ++x)
            centre += board.at({x, y});
    }
    cornerSum = corners[0] + corners[1] + corners[2] + corners[3];
    borders = {columns[size - 1], rows[size - 1], columns[0], rows[0]};
    std::array<int, 4> reduced{};
    std::ranges::transform(corners, reduced.begin(), [this](int digit) { return digit % size; });
    for (const Square pair : SquareRange(4, 4)) {
        if (pair.x != pair.y)
            cornerPlaces |= TileSet(1) << board.indexOf({reduced[pair.x], reduced[pair.y]});
    }
}

int BoardSums::baseOf(MoveType type, Square tile) const
{
    switch (type) {
    case MoveType::Goal: return goalDigit;
    case MoveType::Total: return total;
    case MoveType::Cross: return rows[tile.y] * columns[tile.x];
    case MoveType::Center: return centre;
    case MoveType::CornerSum: return cornerSum;
    case MoveType::Border:
    case MoveType::Corners: break; // They open their exits without a target.
    }
    return 0;
}

int targetOf(const BoardSums& sums, const Ruleset& rules, MoveType type, Square tile)
{
    return sums.baseOf(type, tile) % 10 + (type == MoveType::Goal ? 0 : rules.targetOffset);
}

bool bordersPick(const BoardSums& sums, Pick pick, Direction side)
{
    const int sum = sums.borders[int(side)];
    return sum == std::ranges::max(sums.borders) ||
           (pick == Pick::ClosestAndFurthest && sum == std::ranges::min(sums.borders));
}

Exits::Exits(const Board& board, const Ruleset& rules) : m_size(board.size)
{
    // An own type counts as Goal here, and OwnExits replaces the result below.
    ForEachDigit<MoveType> builtInTypes{};
    std::ranges::transform(rules.types, builtInTypes.begin(), [](const TileType& type) {
        return std::holds_alternative<MoveType>(type) ? std::get<MoveType>(type) : MoveType::Goal;
    });
    const BoardSums sums(board);
    std::array<std::uint8_t, Board::maxTiles> targets{};
    TileSet borderTiles = 0;
    TileSet cornersTiles = 0;
    for (const Square tile : board.tiles()) {
        const MoveType type = builtInTypes[board.at(tile)];
        targets[board.indexOf(tile)] = std::uint8_t(targetOf(sums, rules, type, tile));
        borderTiles |= TileSet(type == MoveType::Border) << board.indexOf(tile);
        cornersTiles |= TileSet(type == MoveType::Corners) << board.indexOf(tile);
    }

    const TilesBySide hasNeighbour = tilesWithNeighbour(board);
    const OwnExits own(board, rules, hasNeighbour, targets);
    const TilesBySide byTarget = exitsByTarget(board, rules.pick, targets, hasNeighbour);
    const TileSet places = sums.cornerPlaces;
    const TilesBySide byCorners{places >> 1, places >> m_size, places << 1, places << m_size};
    for (const Direction side : allDirections) {
        TileSet byBorder = bordersPick(sums, rules.pick, side) ? borderTiles : 0;
        if (rules.borderTurnsBack && bordersPick(sums, rules.pick, opposite(side)))
            byBorder |= borderTiles & ~hasNeighbour[int(opposite(side))];
        m_open[int(side)] =
            hasNeighbour[int(side)] &
            ((byTarget[int(side)] & ~(borderTiles | cornersTiles | own.withoutTarget)) |
             own.opened[int(side)] | byBorder | (byCorners[int(side)] & cornersTiles));
    }
}

QString Exits::letters(Square tile) const
{
    QString result;
    for (const Direction side : boardDirections) {
        if ((m_open[int(side)] >> (tile.y * m_size + tile.x) & 1) != 0)
            result += letterOf(side);
    }
    return result;
}

std::optional<int> Exits::distance(Square from, Square to) const
{
    TileSet reached = TileSet(1) << (from.y * m_size + from.x);
    for (int moves = 0;; ++moves) {
        if ((reached >> (to.y * m_size + to.x) & 1) != 0)
            return moves;
        const TileSet further = reached | stepFrom(reached);
        if (further == reached)
            return std::nullopt;
        reached = further;
    }
}

} // namespace raymaze
