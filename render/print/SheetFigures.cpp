#include "render/print/SheetFigures.h"

#include "core/maze/Solver.h"
#include "core/wording/ThingWords.h"
#include "render/art/Painting.h"
#include "render/art/ThingArt.h"
#include "render/plan/SquareMarks.h"
#include "render/print/PdfPages.h"

namespace raymaze {

void SheetFigures::paintMaze(QPainter& painter, const QRectF& target, const Maze& maze,
                             bool withRoute, InkWalls walls, const ProgressCallback& reportProgress)
{
    PlanPainter plan(painter, target, QRectF(0, 0, maze.grid.width(), maze.grid.height()));
    plan.drawMazeInInk(maze, walls, [&](int percentOfWalls) {
        return mayGoOn(reportProgress, percentOfWalls, 200);
    });
    if (!mayGoOn(reportProgress, 2, 4))
        return;
    if (withRoute)
        plan.drawPath(centresOf(maze, shortestRouteOf(maze)), QColor(0xd0, 0x20, 0x80));
    plan.drawMarkers();
    if (walls == InkWalls::Solid)
        return;
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(100);
    int number = 0;
    for (const Square square : numberedThings(maze)) {
        QPainterPath digits;
        digits.addText(0, 0, font, QString::number(++number));
        digits.translate(-digits.boundingRect().center());
        const double scale = std::min(0.008, 0.8 / digits.boundingRect().width());
        const QPointF centre(square.x + 0.5, square.y + 0.5);
        painter.setPen(QPen(maze.isWall(square) ? QColor(planInk) : lockTint(), 0.1));
        painter.setBrush(Qt::white);
        const double corner = maze.isWall(square) ? 0.55 : 0;
        painter.drawRoundedRect(QRectF(centre - QPointF(0.55, 0.55), QSizeF(1.1, 1.1)), corner,
                                corner);
        painter.fillPath(signAt(centre, digits, scale), QColor(planInk));
    }
}

std::vector<Square> SheetFigures::numberedThings(const Maze& maze)
{
    std::vector<Square> squares;
    for (const auto& [square, thing] : maze.things) {
        if (specOf(thing.kind).hasText || specOf(thing.kind).hasBoard)
            squares.push_back(square);
    }
    std::ranges::sort(squares, {}, [](Square square) { return std::pair(square.y, square.x); });
    return squares;
}

SheetFigures::Legend SheetFigures::legendOf(const std::vector<const Maze*>& mazes)
{
    // Props are scenery, and numbered things are explained under their maze.
    std::map<std::tuple<SquareKind, ThingKind, Channel, QString>, SquareContents> marks;
    for (const Maze* maze : mazes) {
        for (const Square square : maze->grid.squares()) {
            const SquareContents contents = maze->contentsOf(square);
            if (contents.kind != SquareKind::Wall && contents.kind != SquareKind::Floor)
                marks.try_emplace({contents.kind, {}, contents.channel(), {}}, contents);
            else if (contents.thing && (specOf(contents.thing->kind).isToFind ||
                                        specOf(contents.thing->kind).needsRobots))
                marks.try_emplace(
                    {contents.kind, contents.thing->kind, {}, ThingWords::name(contents)},
                    contents);
        }
    }
    Legend legend;
    for (const auto& [order, contents] : marks)
        legend.emplace_back(ThingWords::name(contents), contents);
    return legend;
}

double SheetFigures::layOutLegend(const Legend& legend, double width, QPainter* painter)
{
    constexpr double columnWidth = 230;
    constexpr double markSide = 16;
    const int columns = std::max(int(width / columnWidth), 1);
    int count = 0;
    for (const auto& [name, contents] : legend) {
        const int row = count / columns;
        const QRectF entry(count % columns * columnWidth, row * PdfPages::lineHeight, columnWidth,
                           PdfPages::lineHeight);
        ++count;
        if (!painter)
            continue;
        painter->drawText(entry.adjusted(markSide + 6, 0, 0, 0),
                          Qt::AlignVCenter | Qt::TextDontClip, name);
        painter->save();
        painter->translate(entry.left() + 1, entry.center().y() - markSide / 2);
        painter->scale(markSide, markSide);
        drawSquareMark(*painter, contents, {});
        painter->restore();
    }
    const int rows = (count + columns - 1) / columns;
    return rows * PdfPages::lineHeight;
}

void SheetFigures::paintRoomForWorking(QPainter& painter, const QRectF& target, bool hasCode)
{
    QStringList labels{tr("Route")};
    if (hasCode)
        labels = QStringList{tr("Code"), tr("Sequence")} + labels;
    const int lineCount = int(target.height() / PdfPages::lineHeight);
    // Under room for working out a code, the route gets two lines.
    const int firstLabelled = hasCode ? lineCount - int(labels.size()) - 1 : 0;
    painter.save();
    for (int line = 0; line < lineCount; ++line) {
        const double y = target.bottom() - (lineCount - 1 - line) * PdfPages::lineHeight;
        painter.setPen(QPen(QColor(0xb0, 0xb0, 0xb0), 0.6));
        painter.drawLine(QLineF(target.left(), y, target.right(), y));
        painter.setPen(QColor(0x58, 0x58, 0x58));
        painter.drawText(QPointF(target.left(), y - 4), labels.value(line - firstLabelled));
    }
    painter.restore();
}

} // namespace raymaze
