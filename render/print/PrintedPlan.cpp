#include "render/print/PrintedPlan.h"

#include "core/formats/MazeFile.h"
#include "core/maze/Maze.h"
#include "core/maze/Solver.h"
#include "render/plan/PlanPainter.h"
#include "render/print/Sheet.h"
#include "render/print/SheetFigures.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QXmlStreamWriter>

namespace raymaze {
namespace {

using SvgAttributes = std::initializer_list<std::pair<const char*, QString>>;

void openElement(QXmlStreamWriter& svg, const char* name, SvgAttributes attributes)
{
    svg.writeStartElement(name);
    for (const auto& [attribute, value] : attributes)
        svg.writeAttribute(attribute, value);
}

QString wallsPath(const Maze& maze)
{
    QString path;
    const QRect whole(0, 0, maze.grid.width(), maze.grid.height());
    for (const QRect run :
         runsIn(whole, [&maze](Square square) { return isWallInSight(maze, square); }))
        path += QString("M%1 %2h%3v1h-%3z").arg(run.x()).arg(run.y()).arg(run.width());
    return path;
}

QString routePath(const std::vector<Square>& route)
{
    QString path;
    for (std::size_t index = 0; index < route.size(); ++index) {
        const bool goesOn =
            index > 0 && length(route[index].centre() - route[index - 1].centre()) < 1.1;
        path +=
            QString(goesOn ? "L%1.5 %2.5" : "M%1.5 %2.5").arg(route[index].x).arg(route[index].y);
    }
    return path;
}

QByteArray planPng(const Maze& maze, bool withSolution, const ProgressCallback& reportProgress)
{
    const QSize squares(maze.grid.width() + 2, maze.grid.height() + 2);
    const int pixelsASquare = std::clamp(2048 / std::max(squares.width(), squares.height()), 4, 48);
    QImage image(squares * pixelsASquare, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    SheetFigures::paintMaze(painter, image.rect() - (QMargins() + pixelsASquare), maze,
                            withSolution, InkWalls::Solid, reportProgress);
    painter.end();

    QBuffer file;
    if (mayGoOn(reportProgress, 3, 4))
        image.save(&file, "PNG");
    return file.data();
}

/// Draws the walls as one shape, and each piece as its symbol in a circle. `route` may be empty.
QByteArray planAsSvg(const Maze& maze, const std::vector<Square>& route)
{
    constexpr int pixelsASquare = 16;
    const int width = maze.grid.width();
    const int height = maze.grid.height();
    QByteArray file;
    QXmlStreamWriter svg(&file);
    const auto addShape = [&svg](const char* name, SvgAttributes attributes) {
        openElement(svg, name, attributes);
        svg.writeEndElement();
    };
    svg.setAutoFormatting(true);
    svg.writeStartDocument();
    openElement(svg, "svg",
                {{"xmlns", "http://www.w3.org/2000/svg"},
                 {"width", QString::number(width * pixelsASquare)},
                 {"height", QString::number(height * pixelsASquare)},
                 {"viewBox", QString("0 0 %1 %2").arg(width).arg(height)},
                 {"font-family", "sans-serif"},
                 {"font-size", "0.65"},
                 {"text-anchor", "middle"}});
    svg.writeTextElement("title", maze.name);
    addShape("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
    addShape("path", {{"d", wallsPath(maze)}, {"shape-rendering", "crispEdges"}});
    if (!route.empty())
        addShape("path", {{"d", routePath(route)},
                          {"fill", "none"},
                          {"stroke", "#d43"},
                          {"stroke-width", "0.2"}});
    for (const Square square : maze.grid.squares()) {
        if (maze.isWall(square) || maze.at(square) == SquareKind::Floor)
            continue;
        const QString x = QString::number(square.centre().x);
        addShape("circle", {{"cx", x},
                            {"cy", QString::number(square.centre().y)},
                            {"r", "0.44"},
                            {"fill", "white"},
                            {"stroke", "black"},
                            {"stroke-width", "0.05"}});
        openElement(svg, "text", {{"x", x}, {"y", QString::number(square.y + 0.73)}});
        svg.writeCharacters(QString(QChar::fromLatin1(symbolOf(maze.at(square)))));
        svg.writeEndElement();
    }
    svg.writeEndDocument();
    return file;
}

/// Writes the maze's rows, with o along the route. Without one, they open again as the same maze.
QByteArray planAsText(const Maze& maze, const std::vector<Square>& route)
{
    QStringList rows = rowsFromGrid(maze.grid);
    for (const Square square : route) {
        if (maze.at(square) == SquareKind::Floor)
            rows[square.y][square.x] = u'o';
    }
    return rows.join(u'\n').toUtf8() + '\n';
}

} // namespace

QByteArray planFileFor(const QString& path, const Maze& maze, bool withSolution,
                       const ProgressCallback& reportProgress)
{
    if (const bool isSvg = path.endsWith(".svg", Qt::CaseInsensitive);
        isSvg || path.endsWith(".txt", Qt::CaseInsensitive)) {
        const std::vector<Square> route =
            withSolution ? MazeGraph(maze).squaresTouched(shortestRouteOf(maze))
                         : std::vector<Square>();
        return isSvg ? planAsSvg(maze, route) : planAsText(maze, route);
    }
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        return planPng(maze, withSolution, reportProgress);
    Maze named = maze;
    if (named.name.trimmed().isEmpty())
        named.name = QFileInfo(path).completeBaseName();
    const QByteArray pdf = Sheet::planPdf(named, withSolution, reportProgress);
    return mayGoOn(reportProgress, 3, 4) ? pdf : QByteArray();
}

} // namespace raymaze
