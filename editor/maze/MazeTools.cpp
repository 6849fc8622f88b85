#include "editor/maze/MazeTools.h"

#include "core/formats/MazeRows.h"
#include "editor/maze/MazeEdits.h"

namespace raymaze {

MazeTools::MazeTools(MazeDocument& document) : m_document(document)
{
    // Any change but a drag's own, such as an undo, ends the drag.
    connect(&document, &Document::changed, this, &MazeTools::release);
}

void MazeTools::press(Square square, bool erases)
{
    m_drag = Drag{square, square, erases ? SquareKind::Floor : brush, Document::newGesture(),
                  m_document.snapshot()};
    if (tool == Tool::Camera)
        emit cameraPlaced(square);
    else
        dragTo(square);
}

void MazeTools::dragTo(Square square)
{
    if (!m_drag)
        return;
    Drag drag = *m_drag;
    const bool isPiece = drag.kind != SquareKind::Wall && drag.kind != SquareKind::Floor;
    if (tool == Tool::Select) {
        select(areaBetween(drag.anchor, square));
        return;
    }
    if (tool == Tool::Camera) {
        emit cameraAimed(square);
        return;
    }

    // All but the pencil start again from the maze as it was, so that the shape follows the
    // pointer.
    Maze maze = tool == Tool::Pencil && !isPiece ? m_document.value() : *drag.before;
    if (isPiece)
        place(maze, square, drag.kind);
    else if (tool == Tool::Rectangle)
        drawRectangle(maze, areaBetween(drag.anchor, square), drag.kind);
    else if (tool == Tool::Fill)
        floodFill(maze, drag.anchor, drag.kind);
    else
        drawLine(maze, tool == Tool::Pencil ? drag.last : drag.anchor, square, drag.kind);
    m_document.change(isPiece ? LIVE_TR("Place") : LIVE_TR("Draw"), std::move(maze), drag.gesture);
    drag.last = square;
    m_drag = drag;
}

QRect MazeTools::selection() const
{
    return m_selection & areaOf(m_document.value());
}

void MazeTools::select(const QRect& area)
{
    m_selection = area;
    emit selectionChanged();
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

std::optional<FileError> MazeTools::pasteText(const QString& text, Square cursor)
{
    const auto piece = gridFromRows(QStringView(text).split(u'\n'));
    if (!piece)
        return piece.error();
    const QRect target(selection().contains(cursor.x, cursor.y) ? selection().topLeft()
                                                                : QPoint(cursor.x, cursor.y),
                       QSize(piece->width(), piece->height()));
    const QRect needed = target | areaOf(m_document.value());
    if (needed.width() > Maze::maxSide || needed.height() > Maze::maxSide)
        return FileError{.cause = FileError::Cause::TooManySquares,
                         .expected = QString::number(Maze::maxSide)};
    Maze maze = m_document.value();
    resizeMaze(maze, needed.size());
    paste(maze, {target.x(), target.y()}, *piece);
    m_document.change(LIVE_TR("Paste"), std::move(maze));
    select(target);
    return std::nullopt;
}

} // namespace raymaze
