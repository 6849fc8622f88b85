#include "core/maze/Carving.h"

namespace raymaze {

namespace {

void join(Grid<SquareKind>& grid, Square cell, Direction side)
{
    grid[cell] = grid[cell.next(side)] = grid[cellBeyond(cell, side)] = SquareKind::Floor;
}

void carveByBacktracking(Grid<SquareKind>& grid, Random& random)
{
    std::vector<Square> stack{generatedStart};
    grid[generatedStart] = SquareKind::Floor;
    while (!stack.empty()) {
        const Square cell = stack.back();
        std::array<Direction, 4> unvisited{};
        int count = 0;
        for (const Direction side : allDirections) {
            if (grid.valueOr(cellBeyond(cell, side), SquareKind::Floor) == SquareKind::Wall)
                unvisited[count++] = side;
        }
        if (count == 0) {
            stack.pop_back();
            continue;
        }
        const Direction side = unvisited[random.below(count)];
        join(grid, cell, side);
        stack.push_back(cellBeyond(cell, side));
    }
}

/// Carves by loop-erased random walks, which make every tree equally likely.
void carveByWilson(Grid<SquareKind>& grid, Random& random)
{
    const std::vector<Square> cells = cellsOf(grid);
    // The walks reach a root in the middle soonest.
    grid[{grid.width() / 2 | 1, grid.height() / 2 | 1}] = SquareKind::Floor;
    // Keeping only the last way out of each cell erases the loops.
    Grid<Direction> lastWayOut(grid.width(), grid.height());
    for (const Square first : cells) {
        for (Square cell = first; grid[cell] == SquareKind::Wall;) {
            lastWayOut[cell] = allDirections[random.below(int(allDirections.size()))];
            if (const Square next = cellBeyond(cell, lastWayOut[cell]); grid.contains(next))
                cell = next;
        }
        for (Square cell = first; grid[cell] == SquareKind::Wall;
             cell = cellBeyond(cell, lastWayOut[cell]))
            grid[cell] = grid[cell.next(lastWayOut[cell])] = SquareKind::Floor;
    }
}

/// Which cells are joined, as a union-find structure.
class JoinedCells {
public:
    explicit JoinedCells(const Grid<SquareKind>& grid) : m_parents(grid.width(), grid.height())
    {
        for (const Square cell : cellsOf(grid))
            m_parents[cell] = cell;
    }

    Square rootOf(Square cell)
    {
        while (m_parents[cell] != cell)
            cell = m_parents[cell] = m_parents[m_parents[cell]];
        return cell;
    }

    /// Returns false if the cell and its neighbour were joined already.
    bool join(Square cell, Direction side)
    {
        const Square here = rootOf(cell);
        const Square beyond = rootOf(cellBeyond(cell, side));
        m_parents[here] = beyond;
        return here != beyond;
    }

private:
    Grid<Square> m_parents;
};

using InnerWalls = std::vector<std::pair<Square, Direction>>;

InnerWalls innerWallsOf(const Grid<SquareKind>& grid)
{
    InnerWalls walls;
    for (const Square cell : cellsOf(grid)) {
        for (const Direction side : {Direction::East, Direction::South}) {
            if (grid.contains(cellBeyond(cell, side)))
                walls.emplace_back(cell, side);
        }
    }
    return walls;
}

/// Opens each wall in turn, unless that would close a loop.
void openWithoutLoops(Grid<SquareKind>& grid, const InnerWalls& walls, JoinedCells& joined)
{
    for (const auto& [cell, side] : walls) {
        if (joined.join(cell, side))
            join(grid, cell, side);
    }
}

void carveByKruskal(Grid<SquareKind>& grid, Random& random)
{
    InnerWalls walls = innerWallsOf(grid);
    shuffle(walls, random);
    JoinedCells joined(grid);
    openWithoutLoops(grid, walls, joined);
}

/// Grows one tree, each time through a random wall of its frontier.
void carveByPrim(Grid<SquareKind>& grid, Random& random)
{
    std::vector<std::pair<Square, Direction>> frontier;
    const auto reach = [&](Square cell) {
        grid[cell] = SquareKind::Floor;
        for (const Direction side : allDirections)
            frontier.emplace_back(cell, side);
    };
    const std::vector<Square> cells = cellsOf(grid);
    reach(cells[random.below(int(cells.size()))]);
    while (!frontier.empty()) {
        std::swap(frontier[random.below(int(frontier.size()))], frontier.back());
        const auto [cell, side] = frontier.back();
        frontier.pop_back();
        if (grid.valueOr(cellBeyond(cell, side), SquareKind::Floor) == SquareKind::Wall) {
            join(grid, cell, side);
            reach(cellBeyond(cell, side));
        }
    }
}

/// Splits each chamber across its longer side, and leaves one passage between the two parts.
void carveByDivision(Grid<SquareKind>& grid, Random& random)
{
    struct Chamber {
        Square corner;
        int cellsWide;
        int cellsHigh;

        Square cell(int x, int y) const
        {
            return {corner.x + x * squaresPerCell, corner.y + y * squaresPerCell};
        }
    };
    std::vector<Chamber> chambers{
        {generatedStart, grid.width() / squaresPerCell, grid.height() / squaresPerCell}};
    while (!chambers.empty()) {
        const Chamber chamber = chambers.back();
        chambers.pop_back();
        const auto [corner, wide, high] = chamber;
        if (wide == 1 && high == 1)
            continue;
        if (wide > high || (wide == high && random.below(2) == 0)) {
            const int left = 1 + random.below(wide - 1);
            join(grid, chamber.cell(left, random.below(high)), Direction::West);
            chambers.push_back({corner, left, high});
            chambers.push_back({chamber.cell(left, 0), wide - left, high});
        } else {
            const int above = 1 + random.below(high - 1);
            join(grid, chamber.cell(random.below(wide), above), Direction::North);
            chambers.push_back({corner, wide, above});
            chambers.push_back({chamber.cell(0, above), wide, high - above});
        }
    }
}

} // namespace

std::vector<Square> cellsOf(const Grid<SquareKind>& grid)
{
    std::vector<Square> cells;
    for (const Square cell :
         SquareRange(grid.width() / squaresPerCell, grid.height() / squaresPerCell))
        cells.push_back({cell.x * squaresPerCell + 1, cell.y * squaresPerCell + 1});
    return cells;
}

Grid<SquareKind> carveTree(int cellsWide, int cellsHigh, Algorithm algorithm, Seed seed)
{
    Grid<SquareKind> grid(cellsWide * squaresPerCell + 1, cellsHigh * squaresPerCell + 1,
                          SquareKind::Wall);
    Random random(RandomStream::Carving, seed);
    switch (algorithm) {
    case Algorithm::Backtracker: carveByBacktracking(grid, random); break;
    case Algorithm::Wilson: carveByWilson(grid, random); break;
    case Algorithm::Kruskal: carveByKruskal(grid, random); break;
    case Algorithm::Prim: carveByPrim(grid, random); break;
    case Algorithm::Division: carveByDivision(grid, random); break;
    }
    return grid;
}

void cutToShape(Grid<SquareKind>& tree, const Grid<bool>& shape, Seed seed)
{
    InnerWalls walls = innerWallsOf(tree);
    std::erase_if(walls, [&shape](const auto& wall) {
        const auto [cell, side] = wall;
        return !shape[cell] || !shape[cell.next(side)] || !shape[cellBeyond(cell, side)];
    });
    Random random(RandomStream::Shapes, seed);
    shuffle(walls, random);
    // The tree's own passages come first, so that it keeps the character of its algorithm.
    std::ranges::stable_partition(walls, [&tree](const auto& wall) {
        return tree[wall.first.next(wall.second)] == SquareKind::Floor;
    });
    JoinedCells joined(tree);
    tree = Grid<SquareKind>(tree.width(), tree.height(), SquareKind::Wall);
    openWithoutLoops(tree, walls, joined);

    const std::vector<Square> cells = cellsOf(tree);
    Grid<int> sizes(tree.width(), tree.height());
    for (const Square cell : cells)
        ++sizes[joined.rootOf(cell)];
    const Square largest =
        std::ranges::max(cells, {}, [&sizes](Square cell) { return sizes[cell]; });
    for (const Square cell : cells) {
        if (joined.rootOf(cell) != largest)
            tree[cell] = tree[cell.next(Direction::East)] = tree[cell.next(Direction::South)] =
                SquareKind::Wall;
    }
}

} // namespace raymaze
