#include "render/plan/PlanPainter.h"

#include "core/maze/Moves.h"
#include "render/plan/SquareMarks.h"
#include "render/scene/Pixels.h"

#include <algorithm>

namespace raymaze {
namespace {

/// Returns whether a point lies on the line between two others, to within a hair's breadth.
bool liesBetween(QPointF point, QPointF from, QPointF to)
{
    constexpr double hair = 0.002;
    const QPointF first = point - from;
    const QPointF whole = to - from;
    const double cross = first.x() * whole.y() - first.y() * whole.x();
    return QPointF::dotProduct(first, to - point) > 0 &&
           cross * cross < hair * hair * QPointF::dotProduct(whole, whole);
}

QPainterPath solidWallsIn(QRect band, const Maze& maze)
{
    QPainterPath walls;
    for (const QRect run :
         runsIn(band, [&maze](Square square) { return isWallInSight(maze, square); }))
        walls.addRect(run);
    return walls;
}

/// Returns lines through the middles of the walls, wherever those run along an open square.
QPainterPath thinWallsIn(QRect band, const Maze& maze)
{
    constexpr double half = 0.11;
    const auto isOpen = [&maze](Square square) { return !maze.isWall(square); };
    // A line goes on into a door, so that no gap is left beside it.
    const auto isInLine = [&maze](Square square) {
        const SquareContents contents = maze.contentsOf(square);
        return maze.grid.contains(square) &&
               (specOf(contents.kind).solidity != Solidity::Open || specOf(contents.kind).gate ||
                contents.has(ThingKind::Lock));
    };
    const auto leadsOn = [&](Square from, Direction way) {
        const Square to = from.next(way);
        const Direction aside = turned(way, 1);
        return isInLine(from) && isInLine(to) && (maze.isWall(from) || maze.isWall(to)) &&
               std::ranges::any_of(std::array{from.next(aside), to.next(aside),
                                              from.next(opposite(aside)), to.next(opposite(aside))},
                                   isOpen);
    };
    QPainterPath walls;
    walls.setFillRule(Qt::WindingFill);
    const auto add = [&](QRectF squares) {
        walls.addRect(squares.adjusted(0.5 - half, 0.5 - half, half - 0.5, half - 0.5));
    };
    for (const QRect run :
         runsIn(band, [&](Square square) { return leadsOn(square, Direction::East); }))
        add(run.adjusted(0, 0, 1, 0));
    const QRect turnedBand(band.y(), band.x(), band.height(), band.width());
    for (const QRect run : runsIn(turnedBand, [&](Square square) {
             return leadsOn({square.y, square.x}, Direction::South);
         }))
        add(QRect(run.y(), run.x(), 1, run.width() + 1));
    const auto isPillar = [&](Square square) {
        return maze.isWall(square) && std::ranges::all_of(allDirections, [&](Direction side) {
                   return isOpen(square.next(side));
               });
    };
    for (const QRect pillar : runsIn(band, isPillar))
        add(QRectF(pillar).adjusted(-half, -half, half, half));
    return walls;
}

} // namespace

bool isWallInSight(const Maze& maze, Square square)
{
    const auto isOpenThatWay = [&](Direction side) {
        return !maze.isWall(square.next(side)) ||
               !maze.isWall(square.next(side).next(turned(side, 1)));
    };
    return maze.isWall(square) && std::ranges::any_of(allDirections, isOpenThatWay);
}

PlanPainter::PlanPainter(QPainter& painter, const QRectF& target, const QRectF& shown)
    : m_painter(painter), m_squares(shown.toAlignedRect())
{
    const double scale = std::min(target.width() / shown.width(), target.height() / shown.height());
    painter.save();
    painter.setClipRect(target);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-shown.center());
}

PlanPainter::~PlanPainter()
{
    m_painter.restore();
}

void PlanPainter::drawMaze(const Maze& maze, const Grid<bool>* known)
{
    m_squares &= QRect(0, 0, maze.grid.width(), maze.grid.height());
    const auto isShown = [&](Square square) {
        return !maze.isWall(square) && (!known || (*known)[square]);
    };
    const std::vector<QRect> runs = runsIn(m_squares, isShown);
    addMarkers(maze, runs);
    addMarkersOnWalls(maze, known);
    // Both ways of drawing the floor leave no seams between squares.
    if (constexpr double large = 8; m_painter.transform().m11() >= large) {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        // They overlap a little, or an edge at half a pixel could be rounded in two ways.
        for (const QRect run : runs)
            m_painter.fillRect(QRectF(run).adjusted(0, 0, 0, 0.001), QColor(planFloor));
        m_painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    // Small squares are one texel each, so that a huge maze is quick to draw.
    QImage floor(m_squares.size(), QImage::Format_ARGB32_Premultiplied);
    floor.fill(Qt::transparent);
    for (const QRect run : runs)
        std::fill_n(pixelRow(floor, run.y() - m_squares.y()) + (run.x() - m_squares.x()),
                    run.width(), planFloor);
    m_painter.drawImage(m_squares, floor);
}

void PlanPainter::addMarkers(const Maze& maze, const std::vector<QRect>& openRuns)
{
    for (const QRect run : openRuns) {
        for (Square square{run.x(), run.y()}; square.x <= run.right(); ++square.x) {
            if (const SquareContents contents = maze.contentsOf(square);
                contents.kind != SquareKind::Floor || contents.thing)
                m_markers.emplace_back(contents, square);
        }
    }
}

void PlanPainter::addMarkersOnWalls(const Maze& maze, const Grid<bool>* known)
{
    for (const auto& entry : maze.things) {
        const Square wall = entry.first;
        const auto isSeenFrom = [&](Direction side) {
            return !maze.isWall(wall.next(side)) && (*known)[wall.next(side)];
        };
        if (m_squares.contains(wall.x, wall.y) && maze.isWall(wall) &&
            (!known || std::ranges::any_of(allDirections, isSeenFrom)))
            m_markers.emplace_back(maze.contentsOf(wall), wall);
    }
}

void PlanPainter::drawOpenings(const Maze& maze, const Grid<bool>& walked)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(Qt::white);
    for (const Square offset : SquareRange(m_squares.width(), m_squares.height())) {
        const Square square{m_squares.x() + offset.x, m_squares.y() + offset.y};
        const auto isWalked = [&](Direction side) {
            return walked.valueOr(square.next(side), false);
        };
        if (maze.isWall(square) || walked[square] || std::ranges::none_of(allDirections, isWalked))
            continue;
        m_painter.fillRect(QRectF(square.x, square.y, 1, 1), QColor(planWall));
        const SquareContents contents = maze.contentsOf(square);
        if (contents.kind == SquareKind::Floor && !contents.thing)
            m_painter.drawEllipse(QPointF(square.x + 0.5, square.y + 0.5), 0.13, 0.13);
        else
            m_markers.emplace_back(contents, square);
    }
}

void PlanPainter::drawKnownWalls(const Maze& maze, const Grid<bool>& known)
{
    const auto isKnownWall = [&](Square square) {
        return known.valueOr(square, false) && maze.isWall(square);
    };
    // No ray reaches the square in the corner between two walls.
    const auto isCorner = [&](Square square) {
        return std::ranges::any_of(allDirections, [&](Direction side) {
            const Square inside = square.next(side).next(turned(side, 1));
            return isKnownWall(square.next(side)) && isKnownWall(square.next(turned(side, 1))) &&
                   known.valueOr(inside, false) && !maze.isWall(inside);
        });
    };

    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Square offset : SquareRange(m_squares.width(), m_squares.height())) {
        const Square square{m_squares.x() + offset.x, m_squares.y() + offset.y};
        if (isKnownWall(square) || (maze.isWall(square) && isCorner(square))) {
            m_painter.fillRect(QRectF(square.x, square.y, 1, 1), QColor(planInk));
            m_painter.fillRect(QRectF(square.x + 0.07, square.y + 0.07, 0.86, 0.86),
                               QColor(planWall));
        }
    }
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void PlanPainter::drawMazeInInk(const Maze& maze, InkWalls style,
                                const ProgressCallback& reportProgress)
{
    // Rows that are filled together show no seams in a PDF, so the bands are tall.
    constexpr int rowsInBand = 128;
    const int height = maze.grid.height();
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    for (int top = 0; top < height && mayGoOn(reportProgress, top, height); top += rowsInBand) {
        const QRect band(0, top, maze.grid.width(), std::min(rowsInBand, height - top));
        addMarkers(maze, runsIn(band, [&maze](Square square) { return !maze.isWall(square); }));
        m_painter.fillPath(style == InkWalls::Thin ? thinWallsIn(band, maze)
                                                   : solidWallsIn(band, maze),
                           QColor(planInk));
    }
    addMarkersOnWalls(maze, nullptr);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void PlanPainter::drawViewCone(Vec2 position, Vec2 forward)
{
    const QTransform place(forward.x, forward.y, -forward.y, forward.x, position.x, position.y);
    m_painter.setPen(roundPen(QColor(255, 255, 255, 150), 0.04));
    m_painter.setBrush(QColor(255, 255, 255, 50));
    m_painter.drawPolygon(place.map(QPolygonF{{0, 0}, {1.4, 1}, {1.4, -1}}));
}

void PlanPainter::drawMarkers(Secrets secrets)
{
    // Many markers that are too small to make out would only cost time.
    constexpr std::size_t many = 2000;
    if (m_markers.size() > many && m_painter.transform().m11() < 4)
        return;
    for (const auto& [contents, square] : m_markers) {
        if (secrets == Secrets::Shown || !contents.has(ThingKind::Secret))
            drawSquareMark(m_painter, contents, square);
    }
}

void PlanPainter::drawSeals()
{
    for (const auto& [contents, square] : m_markers) {
        if (contents.kind != SquareKind::Exit)
            continue;
        const QRectF box = QRectF(square.x, square.y, 1, 1).adjusted(0.12, 0.12, -0.12, -0.12);
        for (const QPen& pen :
             {roundPen(QColor(planInk), 0.3), roundPen(QColor(0xff, 0x6a, 0x5c), 0.16)}) {
            m_painter.setPen(pen);
            m_painter.drawLines({QLineF(box.topLeft(), box.bottomRight()),
                                 QLineF(box.bottomLeft(), box.topRight())});
        }
    }
}

void PlanPainter::drawPath(const std::vector<Vec2>& path, const QColor& colour)
{
    m_painter.setPen(roundPen(colour, 0.17));
    if (m_painter.transform().m11() < 6)
        m_painter.setPen(QPen(colour, 0));
    // The path is drawn in short pieces, because the time to stroke a line that crosses itself
    // grows faster than its length.
    constexpr qsizetype piece = 16;
    constexpr double longestStep = 1.01;
    QPolygonF part;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const QPointF point(path[index].x, path[index].y);
        // Each joint is an arc to draw, and most of a walk is straight.
        if (part.size() >= 2 && liesBetween(part.back(), part[part.size() - 2], point))
            part.pop_back();
        part.append(point);
        const bool goesOn =
            index + 1 < path.size() && length(path[index + 1] - path[index]) < longestStep;
        if (goesOn && part.size() <= piece)
            continue;
        if (part.boundingRect().adjusted(-1, -1, 1, 1).intersects(m_squares))
            m_painter.drawPolyline(part);
        part.remove(0, part.size() - (goesOn ? 1 : 0));
    }
}

void PlanPainter::drawArrow(Vec2 position, Vec2 forward, double squaresLong)
{
    constexpr double leastArrowPixels = 14;
    const double size = std::max(squaresLong, leastArrowPixels / m_painter.transform().m11());
    m_painter.setPen(roundPen(planInk, 0.1 * size));
    m_painter.setBrush(Qt::white);
    const Vec2 ahead = forward * size;
    const QTransform place(ahead.x, ahead.y, -ahead.y, ahead.x, position.x, position.y);
    m_painter.drawPolygon(place.map(QPolygonF{{0.7, 0}, {-0.45, 0.5}, {-0.2, 0}, {-0.45, -0.5}}));
}

std::vector<Vec2> centresOf(const std::vector<Square>& squares)
{
    std::vector<Vec2> centres(squares.size());
    std::ranges::transform(squares, centres.begin(), &Square::centre);
    return centres;
}

std::vector<Vec2> centresOf(const Maze& maze, const std::vector<Square>& route)
{
    return centresOf(MazeGraph(maze).squaresTouched(route));
}

} // namespace raymaze
