#include "editor/maze/MazeTools.h"

#include "core/formats/MazeFile.h"
#include "editor/maze/MazeEdits.h"
#include "editor/maze/MazeRegions.h"
#include "render/plan/PlanPainter.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace raymaze {
namespace {

/// What a drawing tool does between two squares.
struct Stroke {
    Tool tool = Tool::Pencil;
    SquareKind kind = SquareKind::Wall;
    Square from;
    Square to;
    /// A thing to place, instead of the kind of square.
    std::optional<Thing> thing;
    Channel channel = Channel::First;
};

void placePiece(Maze& maze, const Stroke& stroke)
{
    // A click on a switch or a barrier with its own brush only selects it.
    if (maze.at(stroke.to) == stroke.kind)
        return;
    place(maze, stroke.to, stroke.kind);
    setChannel(maze, stroke.to, stroke.channel);
}

void drawOnce(Maze& maze, const Stroke& stroke)
{
    if (stroke.thing)
        place(maze, stroke.to, *stroke.thing);
    else if (isPiece(stroke.kind))
        placePiece(maze, stroke);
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
    // A corridor's cells are mirrored onto cells, even in a maze whose side is even.
    const int last =
        stroke.tool == Tool::Corridor ? (length - 1) / squaresPerCell * squaresPerCell : length - 1;
    stroke.from.*axis = last - stroke.from.*axis;
    stroke.to.*axis = last - stroke.to.*axis;
    if (const auto gate = specOf(stroke.kind).gate;
        gate && isEastOrWest(*gate) == (axis == &Square::x))
        stroke.kind = gateTowards(opposite(*gate));
    return stroke;
}

/// Draws a stroke and its mirror images. The start and the exit are never mirrored.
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

/// Returns the cell that a pointer on a square means. On a wall between two cells, it picks the one
/// on the side of `before`.
Square cellNear(const Maze& maze, Square square, Square before)
{
    const auto along = [](int place, int placeBefore, int length) {
        const int cell = place % squaresPerCell == 0 && placeBefore < place ? place - 1 : place | 1;
        return std::clamp(cell, 1, std::max((length - 3) | 1, 1));
    };
    return {along(square.x, before.x, maze.grid.width()),
            along(square.y, before.y, maze.grid.height())};
}

} // namespace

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
            putDown(*m_stamp, square, m_document.value(), LIVE_TR("Paste"));
        return;
    }
    if (tool == Tool::Wand) {
        select(connectedRegion(m_document.value(), square));
        return;
    }
    Brush kind = erases ? SquareKind::Floor : brush;
    if (tool == Tool::Corridor) {
        kind = erases ? SquareKind::Wall : SquareKind::Floor;
        square = cellNear(m_document.value(), square, square);
    }
    m_drag = Drag{square,
                  square,
                  kind,
                  Document::newGesture(),
                  m_document.snapshot(),
                  erases ? QRegion() : heldAt(square),
                  erases && tool == Tool::Select};
    m_document.holdAnalysis(true);
    if (tool == Tool::Camera)
        emit cameraPlaced(square);
    else
        dragTo(square);
}

void MazeTools::pressToAdd(Square square)
{
    if (tool == Tool::Wand) {
        select(selectedRegion() + connectedRegion(m_document.value(), square));
    } else if (tool == Tool::Select && !m_stamp) {
        m_drag = Drag{.anchor = square,
                      .last = square,
                      .before = m_document.snapshot(),
                      .kept = selectedRegion()};
        dragTo(square);
    } else {
        press(square);
    }
}

QRegion MazeTools::heldAt(Square square) const
{
    if (selectedRegion().contains(QPoint(square.x, square.y)))
        return selectedRegion();
    return holdsSomething(m_document.value(), square) ? areaBetween(square, square) : QRect();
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
        select(drag.kept + areaBetween(drag.anchor, square));
    else
        moveHeld(drag, square);
}

void MazeTools::release()
{
    const std::optional<Drag> ended = std::exchange(m_drag, std::nullopt);
    if (ended)
        m_document.holdAnalysis(false);
    if (ended && ended->takesStamp && !selection().isEmpty())
        setStamp(copyRegion(m_document.value(), selectedRegion()));
}

Thing MazeTools::thingToPlace(ThingKind kind)
{
    // A new lock needs a board, which takes a moment to find.
    if (!m_newThings.contains(kind)) {
        m_newThings[kind] = newThing(kind);
        m_document.giveConsent({m_newThings[kind].picture}, Consent::Unblurred);
    }
    return m_newThings[kind];
}

void MazeTools::rememberVariety(const Thing& thing)
{
    if (specOf(thing.kind).hasVariety)
        m_newThings[thing.kind] = thing;
}

void MazeTools::drawTo(const Drag& drag, Square square)
{
    Stroke stroke{.tool = tool, .from = drag.anchor, .to = square, .channel = channel};
    if (const auto* kind = std::get_if<ThingKind>(&drag.paint))
        stroke.thing = thingToPlace(*kind);
    else
        stroke.kind = std::get<SquareKind>(drag.paint);
    const bool placesOne = stroke.thing || isPiece(stroke.kind);
    // A shape starts again from the maze as it was, so that it follows the pointer.
    const bool isFreehand = (tool == Tool::Pencil || tool == Tool::Corridor) && !placesOne;
    if (isFreehand)
        stroke.from = drag.last;
    Maze maze = isFreehand ? m_document.value() : *drag.before;
    draw(maze, stroke, mirrors);
    m_document.change(placesOne ? LIVE_TR("Place") : LIVE_TR("Draw"), std::move(maze),
                      drag.gesture);
}

void MazeTools::moveHeld(const Drag& drag, Square square)
{
    // The move stops at the edge, so that nothing is lost.
    const QRect whole = areaOf(*drag.before);
    const QRect held = drag.held.boundingRect();
    const QPoint offset(
        std::clamp(square.x - drag.anchor.x, -held.left(), whole.right() - held.right()),
        std::clamp(square.y - drag.anchor.y, -held.top(), whole.bottom() - held.bottom()));
    Maze maze = *drag.before;
    moveRegion(maze, drag.held, offset);
    m_document.change(LIVE_TR("Move a part"), std::move(maze), drag.gesture);
    select(drag.held.translated(offset));
}

QRegion MazeTools::selectedRegion() const
{
    return m_selection & areaOf(m_document.value());
}

void MazeTools::select(const QRegion& region)
{
    m_selection = region;
    emit changed();
}

QString MazeTools::copy() const
{
    const Maze& maze = m_document.value();
    Maze piece = selection().isEmpty() ? maze : copyRegion(maze, selectedRegion());
    piece.mode = maze.mode;
    return piece.things.empty() ? rowsFromGrid(piece.grid).join(u'\n') + u'\n'
                                : QString::fromUtf8(mazeFile(piece));
}

void MazeTools::clearSelection()
{
    m_document.edit(LIVE_TR("Clear"),
                    [this](Maze& maze) { fillRegion(maze, selectedRegion(), SquareKind::Floor); });
}

void MazeTools::setStamp(std::optional<Maze> stamp)
{
    release();
    m_stamp = std::move(stamp);
    emit changed();
}

void MazeTools::putDown(const Maze& piece, Square corner, Maze maze, const LiveText& undoText)
{
    const QRect target(std::min(corner.x, Maze::maxSide - piece.grid.width()),
                       std::min(corner.y, Maze::maxSide - piece.grid.height()), piece.grid.width(),
                       piece.grid.height());
    if (!areaOf(maze).contains(target))
        resizeMaze(maze, (target | areaOf(maze)).size());
    for (const SquareKind single : {SquareKind::Start, SquareKind::Exit}) {
        if (piece.has(single))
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
    } else if (area.isEmpty() || selectedRegion() == areaOf(m_document.value())) {
        select({});
        m_document.edit(undoText, change);
    } else {
        rearrangeSelection(undoText, change);
    }
}

void MazeTools::rearrangeSelection(const LiveText& undoText, void (*change)(Maze&))
{
    const QRect area = selection();
    Maze maze = m_document.value();
    Maze piece = copyArea(maze, area);
    // The selection's shape goes through the same change, as the floor of a maze.
    Maze shape{Grid<SquareKind>(area.width(), area.height(), SquareKind::Wall)};
    fillRegion(shape, selectedRegion().translated(-area.topLeft()), SquareKind::Floor);
    change(piece);
    change(shape);
    fillRegion(maze, selectedRegion(), SquareKind::Floor);

    QRegion changed;
    const Maze around = copyArea(maze, areaOf(piece).translated(area.topLeft()));
    for (const QRect& run :
         runsIn(areaOf(shape), [&shape](Square square) { return !shape.isWall(square); }))
        changed += run;
    for (const QRect part : QRegion(areaOf(piece)) - changed)
        paste(piece, {part.x(), part.y()}, copyArea(around, part));
    putDown(piece, {area.x(), area.y()}, std::move(maze), undoText);
    select(changed.translated(selection().topLeft()));
}

} // namespace raymaze
