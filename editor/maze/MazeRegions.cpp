#include "editor/maze/MazeRegions.h"

#include "editor/maze/MazeEdits.h"
#include "render/plan/PlanPainter.h"

namespace raymaze {
namespace {

/// Marks the square at `from`, and all like it that join it. Returns those squares.
std::vector<Square> flood(const Maze& maze, Square from, Grid<bool>& isMarked)
{
    std::vector<Square> squares{from};
    isMarked[from] = true;
    for (std::size_t done = 0; done < squares.size(); ++done) {
        for (const Direction side : allDirections) {
            const Square next = squares[done].next(side);
            if (!isMarked.valueOr(next, true) && maze.isWall(next) == maze.isWall(from)) {
                isMarked[next] = true;
                squares.push_back(next);
            }
        }
    }
    return squares;
}

} // namespace

QRegion connectedRegion(const Maze& maze, Square from)
{
    Grid<bool> isMarked(maze.grid.width(), maze.grid.height());
    if (maze.grid.contains(from))
        flood(maze, from, isMarked);
    const std::vector<QRect> runs =
        runsIn(areaOf(maze), [&isMarked](Square square) { return bool(isMarked[square]); });
    QRegion region;
    region.setRects(runs.data(), int(runs.size()));
    return region;
}

QRegion drawnOutline(const Maze& maze)
{
    const QRect inner = areaOf(maze).adjusted(1, 1, -1, -1);
    const auto isRoomy = [&maze](Square square) {
        return std::ranges::none_of(allDirections, [&](Direction side) {
            return maze.isWall(square.next(side)) ||
                   maze.isWall(square.next(side).next(turned(side, 1)));
        });
    };
    const auto isInACorner = [&inner](Square square) {
        return (square.x == inner.left() || square.x == inner.right()) &&
               (square.y == inner.top() || square.y == inner.bottom());
    };
    Grid<bool> isMarked(maze.grid.width(), maze.grid.height());
    std::vector<Square> best;
    for (const Square square : maze.grid.squares()) {
        if (isMarked[square] || maze.isWall(square))
            continue;
        // What lies round an outline reaches into the corners, and a maze has no open space.
        std::vector<Square> part = flood(maze, square, isMarked);
        if (part.size() > best.size() && std::ranges::count_if(part, isInACorner) < 2 &&
            3 * std::ranges::count_if(part, isRoomy) > std::ssize(part))
            best = std::move(part);
    }
    return best.empty() ? QRegion() : connectedRegion(maze, best.front());
}

QRect frameOf(const Maze& maze, const QRegion& region)
{
    const QRect inside = region.boundingRect() & areaOf(maze).adjusted(1, 1, -1, -1);
    const QRect cells(QPoint(inside.left() | 1, inside.top() | 1),
                      QPoint((inside.right() - 1) | 1, (inside.bottom() - 1) | 1));
    return cells.isEmpty() ? QRect() : cells.adjusted(-1, -1, 1, 1);
}

Grid<bool> shapeOf(const QRegion& region, const QRect& frame)
{
    Grid<bool> shape(frame.width(), frame.height());
    for (const QRect part : (region & frame).translated(-frame.topLeft())) {
        for (const Square offset : SquareRange(part.width(), part.height()))
            shape[{part.x() + offset.x, part.y() + offset.y}] = true;
    }
    return shape;
}

void carveInto(Maze& maze, const QRegion& region, const Maze& generated)
{
    const QRect frame = frameOf(maze, region);
    const Grid<bool> isInside = shapeOf(region, areaOf(maze));
    const Maze before = maze;
    const auto isCarved = [&](Square square) {
        return !generated.isWall({square.x - frame.x(), square.y - frame.y()});
    };
    // An open square by the edge stays open if it is a way in, or leads to something.
    const auto isWayIn = [&](Square square) {
        return !before.isWall(square) && !isCell(square) &&
               std::ranges::any_of(allDirections, [&](Direction side) {
                   return !isInside.valueOr(square.next(side), false) &&
                          !before.isWall(square.next(side));
               });
    };
    for (const Square square : maze.grid.squares()) {
        if (!isInside[square] || maze.grid.isOnEdge(square) || holdsSomething(before, square))
            continue;
        maze.grid[square] =
            isCarved(square) || isWayIn(square) ? SquareKind::Floor : SquareKind::Wall;
    }

    // Whatever stands between the cells gets a way to the nearest passage.
    for (const Square square : maze.grid.squares()) {
        const auto isOpen = [&](Direction side) { return !maze.isWall(square.next(side)); };
        if (!isInside[square] || before.isWall(square) || !holdsSomething(before, square) ||
            std::ranges::any_of(allDirections, isOpen))
            continue;
        const auto way = std::ranges::find_if(allDirections, [&](Direction side) {
            const Square next = square.next(side);
            return isInside.valueOr(next, false) && !holdsSomething(before, next) &&
                   std::ranges::any_of(allDirections, [&](Direction onward) {
                       return isCarved(next.next(onward));
                   });
        });
        if (way != allDirections.end())
            maze.grid[square.next(*way)] = SquareKind::Floor;
    }
}

} // namespace raymaze
