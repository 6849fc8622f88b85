#include "editor/maze/Stroke.h"

#include "editor/maze/MazeEdits.h"

#include <algorithm>

namespace raymaze {

namespace {

void drawOnce(Maze& maze, const Stroke& stroke)
{
    if (isPiece(stroke.kind))
        place(maze, stroke.to, stroke.kind);
    else if (stroke.tool == Tool::Corridor)
        drawCorridor(maze, stroke.from, stroke.to, stroke.kind);
    else if (stroke.tool == Tool::Rectangle)
        drawRectangle(maze, areaBetween(stroke.from, stroke.to), stroke.kind);
    else if (stroke.tool == Tool::Fill)
        floodFill(maze, stroke.from, stroke.kind);
    else
        drawLine(maze, stroke.from, stroke.to, stroke.kind);
}

Stroke mirrored(Stroke stroke, int Square::* axis, int length)
{
    // Cells go to cells, also in a maze whose side is even.
    const int last =
        stroke.tool == Tool::Corridor ? (length - 1) / squaresPerCell * squaresPerCell : length - 1;
    stroke.from.*axis = last - stroke.from.*axis;
    stroke.to.*axis = last - stroke.to.*axis;
    if (const auto gate = specOf(stroke.kind).gate;
        gate && isEastOrWest(*gate) == (axis == &Square::x))
        stroke.kind = gateTowards(opposite(*gate));
    return stroke;
}

} // namespace

void draw(Maze& maze, const Stroke& stroke, Mirrors mirrors)
{
    if (stroke.kind == SquareKind::Start || stroke.kind == SquareKind::Exit)
        mirrors = {};
    const Stroke beside = mirrored(stroke, &Square::x, maze.grid.width());
    if (mirrors.leftToRight && mirrors.topToBottom)
        drawOnce(maze, mirrored(beside, &Square::y, maze.grid.height()));
    if (mirrors.leftToRight)
        drawOnce(maze, beside);
    if (mirrors.topToBottom)
        drawOnce(maze, mirrored(stroke, &Square::y, maze.grid.height()));
    drawOnce(maze, stroke);
}

Square cellNear(const Maze& maze, Square square, Square before)
{
    const auto along = [](int place, int placeBefore, int length) {
        const int cell = place % squaresPerCell == 0 && placeBefore < place ? place - 1 : place | 1;
        return std::clamp(cell, 1, std::max((length - 3) | 1, 1));
    };
    return {along(square.x, before.x, maze.grid.width()),
            along(square.y, before.y, maze.grid.height())};
}

} // namespace raymaze
