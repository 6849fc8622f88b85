#include "editor/maze/MazeTools.h"

#include "core/formats/MazeRows.h"
#include "editor/maze/MazeEdits.h"

#include <QScopedValueRollback>

namespace raymaze {

MazeTools::MazeTools(MazeDocument& document) : m_document(document)
{
    // Any change but a drag's own, such as an undo, ends the drag.
    connect(&document, &Document::changed, this, [this] {
        if (!m_isChanging)
            release();
    });
}

void MazeTools::press(Square square, bool erases)
{
    if (m_stamp) {
        if (erases)
            setStamp({});
        else if (m_document.value().grid.contains(square))
            putDown(m_stamp->grid, square, m_document.value(), LIVE_TR("Paste"));
        return;
    }
    SquareKind kind = erases ? SquareKind::Floor : brush;
    if (tool == Tool::Corridor) {
        kind = erases ? SquareKind::Wall : SquareKind::Floor;
        square = cellNear(m_document.value(), square, square);
    }
    m_drag = Drag{square,
                  square,
                  kind,
                  Document::newGesture(),
                  m_document.snapshot(),
                  erases ? QRect() : heldAt(square),
                  erases && tool == Tool::Select};
    m_document.holdAnalysis(true);
    if (tool == Tool::Camera)
        emit cameraPlaced(square);
    else
        dragTo(square);
}

QRect MazeTools::heldAt(Square square) const
{
    if (selection().contains(square.x, square.y))
        return selection();
    return isPiece(m_document.value().at(square)) ? areaBetween(square, square) : QRect();
}

void MazeTools::dragTo(Square square)
{
    if (!m_drag)
        return;
    const QScopedValueRollback changing(m_isChanging, true);
    const Drag drag = *m_drag;
    if (tool == Tool::Corridor)
        square = cellNear(*drag.before, square, drag.last);
    m_drag->last = square;
    if (tool == Tool::Camera)
        emit cameraAimed(square);
    else if (tool != Tool::Select)
        drawTo(drag, square);
    else if (drag.held.isEmpty())
        select(areaBetween(drag.anchor, square));
    else
        moveHeld(drag, square);
}

void MazeTools::release()
{
    const std::optional<Drag> ended = std::exchange(m_drag, std::nullopt);
    if (ended)
        m_document.holdAnalysis(false);
    if (ended && ended->takesStamp && !selection().isEmpty())
        setStamp(Maze{.grid = copyArea(m_document.value(), selection())});
}

void MazeTools::drawTo(const Drag& drag, Square square)
{
    // A shape starts again from the maze as it was, so that it follows the pointer.
    const bool isFreehand = (tool == Tool::Pencil || tool == Tool::Corridor) && !isPiece(drag.kind);
    Maze maze = isFreehand ? m_document.value() : *drag.before;
    draw(maze, {tool, drag.kind, isFreehand ? drag.last : drag.anchor, square}, mirrors);
    m_document.change(isPiece(drag.kind) ? LIVE_TR("Place") : LIVE_TR("Draw"), std::move(maze),
                      drag.gesture);
}

void MazeTools::moveHeld(const Drag& drag, Square square)
{
    // No further than the edge, so that nothing is lost.
    const QRect whole = areaOf(*drag.before);
    const QPoint offset(
        std::clamp(square.x - drag.anchor.x, -drag.held.left(), whole.right() - drag.held.right()),
        std::clamp(square.y - drag.anchor.y, -drag.held.top(),
                   whole.bottom() - drag.held.bottom()));
    Maze maze = *drag.before;
    moveArea(maze, drag.held, offset);
    m_document.change(LIVE_TR("Move a part"), std::move(maze), drag.gesture);
    select(drag.held.translated(offset));
}

QRect MazeTools::selection() const
{
    return m_selection & areaOf(m_document.value());
}

void MazeTools::select(const QRect& area)
{
    m_selection = area;
    emit changed();
}

QString MazeTools::copy() const
{
    const Maze& maze = m_document.value();
    return rowsFromGrid(selection().isEmpty() ? maze.grid : copyArea(maze, selection()))
               .join(u'\n') +
           u'\n';
}

void MazeTools::clearSelection()
{
    m_document.edit(LIVE_TR("Clear"),
                    [this](Maze& maze) { fillRectangle(maze, selection(), SquareKind::Floor); });
}

void MazeTools::setStamp(std::optional<Maze> stamp)
{
    release();
    m_stamp = std::move(stamp);
    emit changed();
}

void MazeTools::putDown(const Grid<SquareKind>& piece, Square corner, Maze maze,
                        const LiveText& undoText)
{
    const QRect target(std::min(corner.x, Maze::maxSide - piece.width()),
                       std::min(corner.y, Maze::maxSide - piece.height()), piece.width(),
                       piece.height());
    if (!areaOf(maze).contains(target))
        resizeMaze(maze, (target | areaOf(maze)).size());
    for (const SquareKind single : {SquareKind::Start, SquareKind::Exit}) {
        if (piece.holds(single))
            maze.removeAll(single);
    }
    paste(maze, {target.x(), target.y()}, piece);
    m_document.change(undoText, std::move(maze));
    select(target);
}

void MazeTools::rearrange(const LiveText& undoText, void (*change)(Maze&))
{
    const QRect area = selection();
    if (m_stamp) {
        change(*m_stamp);
        emit changed();
    } else if (area.isEmpty() || area == areaOf(m_document.value())) {
        select({});
        m_document.edit(undoText, change);
    } else {
        Maze maze = m_document.value();
        Maze piece{.grid = copyArea(maze, area)};
        change(piece);
        fillRectangle(maze, area, SquareKind::Floor);
        putDown(piece.grid, {area.x(), area.y()}, std::move(maze), undoText);
    }
}

} // namespace raymaze
