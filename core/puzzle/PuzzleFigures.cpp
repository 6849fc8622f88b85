#include "core/puzzle/PuzzleFigures.h"

#include "core/maze/Solver.h"

#include <bitset>

namespace raymaze {
namespace {

void replaceWithFloor(Maze& maze, Square piece)
{
    if (isTeleporter(maze.at(piece)))
        maze.removeAll(maze.at(piece));
    maze.grid[piece] = SquareKind::Floor;
    maze.things.erase(piece);
}

} // namespace

std::vector<Square> piecesOf(const Maze& maze)
{
    std::vector<Square> pieces;
    for (const Square square : maze.grid.squares()) {
        const SquareKind kind = maze.at(square);
        if (pieceKindOf(kind) && (!isTeleporter(kind) || maze.find(kind).front() == square))
            pieces.push_back(square);
    }
    return pieces;
}

int countPieceKinds(const Maze& maze)
{
    std::bitset<4> present;
    for (const SquareKind square : maze.grid.values()) {
        if (const std::optional<PieceKind> kind = pieceKindOf(square))
            present.set(std::size_t(*kind));
    }
    return int(present.count());
}

std::vector<Square> routeWithoutSecrets(const Maze& maze)
{
    const std::vector<Square> starts = maze.find(SquareKind::Start);
    if (starts.size() != 1)
        return {};
    return solve(MazeGraph(maze, maze.find(ThingKind::Secret)), {starts.front()}).route;
}

bool pieceMatters(const Maze& maze, Square piece, int steps)
{
    Maze without = maze;
    replaceWithFloor(without, piece);
    return std::ssize(routeWithoutSecrets(without)) - 1 != steps;
}

std::optional<PuzzleFigures> PuzzleFigures::of(const Maze& maze,
                                               const ProgressCallback& reportProgress)
{
    const std::vector<Square> route = routeWithoutSecrets(maze);
    if (route.empty())
        return std::nullopt;
    const std::vector<Square> pieces = piecesOf(maze);
    const MazeGraph graph(maze, maze.find(ThingKind::Secret));
    PuzzleFigures figures{.pieces = int(pieces.size()),
                          .kinds = countPieceKinds(maze),
                          .steps = int(route.size()) - 1,
                          .canStrand = Stranding(graph, route.front()).isPossible(),
                          .side = std::max(maze.grid.width(), maze.grid.height())};
    Maze bare = maze;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (!mayGoOn(reportProgress, index, pieces.size()))
            return std::nullopt;
        if (!pieceMatters(maze, pieces[index], figures.steps))
            figures.idle.push_back(pieces[index]);
        replaceWithFloor(bare, pieces[index]);
    }
    if (const std::vector<Square> direct = routeWithoutSecrets(bare); !direct.empty())
        figures.bareSteps = int(direct.size()) - 1;
    return figures;
}

bool PuzzleFigures::meets(int grade) const
{
    return !canStrand && pieces >= leastPieces(grade) && kinds >= leastKinds(grade) &&
           idle.empty() && (!bareSteps || 2 * steps >= (2 + grade) * *bareSteps) &&
           side <= longestSide(grade);
}

} // namespace raymaze
