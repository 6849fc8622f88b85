#include "editor/maze/PlanLayers.h"

#include "core/maze/Moves.h"
#include "core/validation/MazeAnalysis.h"
#include "editor/maze/MazeEdits.h"
#include "render/import/MazePicture.h"
#include "render/plan/PlanPainter.h"
#include "render/plan/SquareMarks.h"

#include <QIcon>
#include <QPainter>

#include <cstring>

namespace raymaze {
namespace {

constexpr QRgb routeColour = 0xffffe9b8;
constexpr QRgb faultColour = 0xffff6a5e;

QImage clearImageFor(const Maze& maze)
{
    QImage image(areaOf(maze).size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QRgb& pixelAt(QImage& image, Square square)
{
    return reinterpret_cast<QRgb*>(image.scanLine(square.y))[square.x];
}

/// Returns the overlays for distance and unreachable squares, or a null image if they are empty.
QImage tintsOf(const Maze& maze, const MazeAnalysis& analysis, PlanLayers::Overlays overlays)
{
    QImage image;
    for (const Square square : maze.grid.squares()) {
        const int distance = analysis.distance[square];
        if (maze.isWall(square) || !(distance >= 0 ? overlays.distance : overlays.unreachable))
            continue;
        if (image.isNull())
            image = clearImageFor(maze);
        const int depth = 255 * distance / std::max(analysis.farthest, 1);
        pixelAt(image, square) = distance < 0
                                     ? qPremultiply(0xc0a02838)
                                     : qRgb(40 + depth * 5 / 8, 70 + depth / 2, 150 - depth / 3);
    }
    return image;
}

std::vector<Vec2> pathWithin(const QRect& area, const std::vector<Square>& squares)
{
    std::vector<Vec2> path;
    for (const Square square : squares) {
        if (area.contains(square.x, square.y))
            path.push_back(square.centre());
    }
    return path;
}

void paintSymbols(QPainter& painter, const ImportedMaze& source, const QRect& visible)
{
    // Text is drawn in pixels, since a font cannot be smaller than one of the painter's units.
    const QTransform toPixels = painter.transform();
    if (toPixels.m11() < 12)
        return;
    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(int(toPixels.m11() / 2));
    painter.setFont(font);
    painter.setPen(QColor(255, 255, 255, 150));
    for (const Square offset : SquareRange(visible.width(), visible.height())) {
        const Square square{visible.x() + offset.x, visible.y() + offset.y};
        if (source.symbolAt.contains(square) && source.symbolAt[square] >= 0)
            painter.drawText(toPixels.mapRect(QRectF(square.x, square.y, 1, 1)), Qt::AlignCenter,
                             source.legend[source.symbolAt[square]].symbol);
    }
    painter.restore();
}

} // namespace

void PlanLayers::setMaze(std::shared_ptr<const Maze> maze)
{
    const Grid<SquareKind>& grid = maze->grid;
    const bool isResized = m_squares.size() != areaOf(*maze).size();
    if (isResized) {
        m_squares = QImage(areaOf(*maze).size(), QImage::Format_RGB32);
        m_piecesByRow.assign(grid.height(), {});
        setAnalysis(nullptr, {});
    }
    for (int y = 0; y < grid.height(); ++y) {
        if (!isResized && std::memcmp(&grid[{0, y}], &m_maze->grid[{0, y}], grid.width()) == 0)
            continue;
        m_piecesByRow[y].clear();
        QRgb* pixels = &pixelAt(m_squares, {0, y});
        for (int x = 0; x < grid.width(); ++x) {
            const SquareKind kind = grid[{x, y}];
            pixels[x] = kind == SquareKind::Wall ? qRgb(0, 0, 0) : planFloor;
            if (isPiece(kind))
                m_piecesByRow[y].push_back(x);
        }
    }
    m_maze = std::move(maze);
}

void PlanLayers::setAnalysis(const MazeAnalysis* analysis, Overlays overlays)
{
    m_tints = m_routeImage = {};
    m_route.clear();
    m_problemPaths.clear();
    if (!analysis)
        return;
    m_tints = tintsOf(*m_maze, *analysis, overlays);
    const MazeGraph graph(*m_maze);
    for (const Problem& problem : analysis->problems)
        m_problemPaths.push_back(graph.squaresTouched(problem.way));
    if (!overlays.solution)
        return;
    m_route = graph.squaresTouched(analysis->route);
    m_routeImage = clearImageFor(*m_maze);
    for (const Square square : m_route)
        pixelAt(m_routeImage, square) = routeColour;
}

void PlanLayers::paint(QPainter& painter, const QRectF& target, const QRectF& shown,
                       const std::function<void(PlanPainter&)>& paintAbove) const
{
    PlanPainter plan(painter, target, shown);
    const QRect visible = shown.toAlignedRect() & m_squares.rect();
    const bool isZoomedOut = painter.transform().m11() < 4;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QImage* layer : {&m_squares, &m_tints, isZoomedOut ? &m_routeImage : nullptr}) {
        if (layer && !layer->isNull() && !visible.isEmpty())
            painter.drawImage(visible, *layer, visible);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect withRim = visible.adjusted(-1, -1, 1, 1);
    if (!isZoomedOut)
        plan.drawPath(pathWithin(withRim, m_route), routeColour);
    for (const std::vector<Square>& way : m_problemPaths)
        plan.drawPath(pathWithin(withRim, way), faultColour);
    if (painter.transform().m11() >= 2)
        paintPieces(painter, visible);
    if (paintAbove)
        paintAbove(plan);
}

void PlanLayers::paintPieces(QPainter& painter, const QRect& visible) const
{
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (const int x : m_piecesByRow[y]) {
            if (x >= visible.left() && x <= visible.right())
                drawSquareMark(painter, m_maze->contentsOf({x, y}), {x, y});
        }
    }
    for (const auto& [square, thing] : m_maze->things) {
        if (visible.contains(square.x, square.y) && !isPiece(m_maze->at(square)))
            drawSquareMark(painter, {m_maze->at(square), &thing}, square);
    }
}

QPen cosmeticPen(const QColor& colour, double pixels, Qt::PenStyle style)
{
    QPen pen(colour, pixels, style);
    pen.setCosmetic(true);
    return pen;
}

QIcon iconOf(SquareContents contents)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    {
        const PlanPainter inSquares(painter, picture.rect(), {-0.1, -0.1, 1.2, 1.2});
        if (contents.kind != SquareKind::Wall)
            painter.fillRect(QRectF(0, 0, 1, 1), QColor(planFloor));
        drawSquareMark(painter, contents, {});
    }
    // Without a frame, the wall's icon would be black on black.
    painter.setPen(QPen(Qt::gray, 6));
    painter.drawRect(picture.rect());
    painter.end();
    return picture;
}

void paintSource(QPainter& painter, const ImportedMaze& source, const QRect& visible)
{
    const int inset = source.inset();
    painter.save();
    painter.translate(inset, inset);
    paintSymbols(painter, source, visible.translated(-inset, -inset));
    painter.setOpacity(0.4);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        QRectF(0, 0, source.maze.grid.width() - 2 * inset, source.maze.grid.height() - 2 * inset),
        source.underlay);
    painter.setOpacity(1);
    painter.setPen(cosmeticPen(QColor(255, 150, 0), 2));
    painter.setBrush(Qt::NoBrush);
    for (const Square doubt : source.doubts) {
        const QRectF box(doubt.x, doubt.y, 1, 1);
        painter.drawRect(box);
        painter.drawLine(box.topRight(), box.bottomLeft());
    }
    painter.restore();
}

} // namespace raymaze
