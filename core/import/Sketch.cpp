#include "core/import/Sketch.h"

#include "core/formats/MazeFile.h"
#include "core/maze/Distances.h"

#include <tuple>

namespace raymaze {
namespace {

/// Lists the squares of the edge, clockwise from the top left.
std::vector<Square> outerWallOf(const Grid<SquareKind>& grid)
{
    std::vector<Square> squares{{0, 0}};
    for (const Direction side : allDirections) {
        while (grid.contains(squares.back().next(side)))
            squares.push_back(squares.back().next(side));
    }
    if (squares.size() > 1)
        squares.pop_back();
    return squares;
}

void keepOnly(Square kept, SquareKind kind, Maze& maze)
{
    maze.removeAll(kind);
    maze.grid[kept] = kind;
}

void useTwoGaps(Sketch& sketch)
{
    Maze& maze = sketch.maze;
    const std::vector<Square> gaps = gapsInOuterWall(maze);
    if (maze.has(SquareKind::Start) || maze.has(SquareKind::Exit) || gaps.size() != 2)
        return;
    maze.grid[gaps[0]] = SquareKind::Start;
    maze.grid[gaps[1]] = SquareKind::Exit;
    sketch.assumptions.push_back({Assumption::Kind::GapsAreStartAndExit});
}

std::optional<Square> settleStart(Sketch& sketch)
{
    std::vector<Square> starts = sketch.maze.find(SquareKind::Start);
    if (starts.size() > 1)
        sketch.assumptions.push_back({Assumption::Kind::FirstStartKept});
    if (starts.empty()) {
        sketch.assumptions.push_back({Assumption::Kind::StartInFirstSquare});
        starts = sketch.maze.find(SquareKind::Floor);
    }
    if (starts.empty())
        return std::nullopt;
    keepOnly(starts.front(), SquareKind::Start, sketch.maze);
    return starts.front();
}

/// Keeps or adds one exit. A walled-in start is left without an exit, for the author to mend.
void settleExit(Sketch& sketch, Square start)
{
    Maze& maze = sketch.maze;
    const std::vector<Square> exits = maze.find(SquareKind::Exit);
    if (exits.size() == 1)
        return;
    const std::vector<Square> nearestFirst = Distances(maze, start).reached();
    const auto kindOf = [&maze](Square square) { return maze.at(square); };
    if (!exits.empty()) {
        const auto nearest = std::ranges::find(nearestFirst, SquareKind::Exit, kindOf);
        keepOnly(nearest != nearestFirst.end() ? *nearest : exits.front(), SquareKind::Exit, maze);
        sketch.assumptions.push_back({Assumption::Kind::NearestExitKept});
        return;
    }
    const auto farthest =
        std::find_if(nearestFirst.rbegin(), nearestFirst.rend(),
                     [&](Square square) { return kindOf(square) == SquareKind::Floor; });
    if (farthest != nearestFirst.rend()) {
        maze.grid[*farthest] = SquareKind::Exit;
        sketch.assumptions.push_back({Assumption::Kind::ExitFarthest});
    }
}

} // namespace

Loaded<Sketch> blankSketch(qsizetype width, qsizetype height)
{
    if (std::max(width, height) > Maze::maxSide)
        return tooManySquares();
    if (std::min(width, height) < 1)
        return FileError{FileError::Cause::NoFloor};
    return Sketch{{.grid = Grid<SquareKind>(int(width), int(height), SquareKind::Floor)}};
}

std::optional<SquareKind> markOf(QChar symbol)
{
    switch (symbol.toUpper().unicode()) {
    case u'S': return SquareKind::Start;
    case u'E':
    case u'F':
    case u'G': return SquareKind::Exit;
    default: return std::nullopt;
    }
}

std::optional<SquareKind> markInGrid(QChar symbol)
{
    return symbol == u'P' || symbol == u'@' ? SquareKind::Start : markOf(symbol);
}

void swapWallAndFloor(Sketch& sketch)
{
    const auto swapped = [](SquareKind kind) {
        if (kind == SquareKind::Wall)
            return SquareKind::Floor;
        return kind == SquareKind::Floor ? SquareKind::Wall : kind;
    };
    for (const Square square : sketch.maze.grid.squares())
        sketch.maze.grid[square] = swapped(sketch.maze.grid[square]);
    for (Sketch::Meaning& meaning : sketch.legend)
        meaning.kind = swapped(meaning.kind);
    sketch.assumptions = {{Assumption::Kind::Swapped}};
}

std::vector<Square> gapsInOuterWall(const Maze& maze)
{
    const std::vector<Square> wall = outerWallOf(maze.grid);
    const auto readingOrder = [](Square square) { return std::tuple(square.y, square.x); };
    const auto closed =
        std::ranges::find_if(wall, [&](Square square) { return maze.isWall(square); });
    std::vector<Square> gaps;
    bool isInGap = false;
    for (std::size_t step = 0; step < wall.size(); ++step) {
        const Square square = wall[(std::size_t(closed - wall.begin()) + step) % wall.size()];
        if (!maze.isWall(square) && isInGap)
            gaps.back() = std::ranges::min(gaps.back(), square, {}, readingOrder);
        else if (!maze.isWall(square))
            gaps.push_back(square);
        isInGap = !maze.isWall(square);
    }
    std::ranges::sort(gaps, {}, readingOrder);
    return gaps;
}

bool hasForeignEnds(const Maze& maze)
{
    std::vector<Square> ends = maze.find(SquareKind::Start);
    std::ranges::copy(maze.find(SquareKind::Exit), std::back_inserter(ends));
    if (ends.empty())
        return gapsInOuterWall(maze).size() == 2;
    return std::ranges::any_of(ends, [&](Square end) { return maze.grid.isOnEdge(end); });
}

Loaded<Sketch> completed(Sketch sketch)
{
    useTwoGaps(sketch);
    const std::optional<Square> start = settleStart(sketch);
    if (!start)
        return FileError{FileError::Cause::NoFloor};
    settleExit(sketch, *start);

    Grid<SquareKind>& grid = sketch.maze.grid;
    if (!gapsInOuterWall(sketch.maze).empty()) {
        grid = withWallAllRound(grid);
        sketch.assumptions.push_back({Assumption::Kind::WallAdded});
    }
    if (std::max(grid.width(), grid.height()) > Maze::maxSide)
        return tooManySquares();
    return sketch;
}

} // namespace raymaze
