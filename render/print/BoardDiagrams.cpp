#include "render/print/BoardDiagrams.h"

#include "render/plan/BoardArrows.h"

#include <QPainter>

namespace raymaze {

namespace {

constexpr double pitchOnPaper = 40;
constexpr double marginForNames = pitchOnPaper / 2;
constexpr QColor printInk(0x20, 0x20, 0x20);
constexpr QColor faintInk(0x68, 0x68, 0x68);
constexpr QColor arrowInk(0xa0, 0x18, 0x20);
constexpr QColor trailInk(0xf2, 0xb4, 0xa8);
constexpr QColor orderTrailInk(0xf6, 0xd0, 0xc8);
constexpr QColor tilePaper(0xee, 0xee, 0xee);
constexpr QColor markedTilePaper(0xff, 0xd8, 0x66);

QPointF middleOnPaper(Square tile)
{
    return QPointF(tile.x + 0.5, tile.y + 0.5) * pitchOnPaper;
}

QPolygonF squareAround(Square tile, double share)
{
    QRectF square(0, 0, share * pitchOnPaper, share * pitchOnPaper);
    square.moveCenter(middleOnPaper(tile));
    return square;
}

Diagram emptyTiles(int size, double margin, const QString& description)
{
    const double side = size * pitchOnPaper + margin;
    Diagram diagram({-margin, -margin, side, side}, description);
    for (const Square tile : SquareRange(size, size))
        diagram.addShape(squareAround(tile, 0.94), tilePaper);
    return diagram;
}

Diagram namedTiles(int size, const QString& description)
{
    constexpr double margin = marginForNames;
    Diagram diagram = emptyTiles(size, margin, description);
    for (int line = 0; line < size; ++line) {
        const QString name = tileName({line, line});
        const double along = middleOnPaper({line, line}).x();
        diagram.addLabel({along, -margin / 2}, 0.75 * margin, name.left(1), faintInk);
        diagram.addLabel({-margin / 2, along}, 0.75 * margin, name.mid(1), faintInk);
    }
    return diagram;
}

void addDigits(Diagram& diagram, const Board& board)
{
    for (const Square tile : board.tiles())
        diagram.addLabel(middleOnPaper(tile), 0.48 * pitchOnPaper, QString::number(board.at(tile)),
                         printInk);
}

void addMove(Diagram& diagram, Leg move)
{
    const QPolygonF line = QTransform::fromScale(pitchOnPaper, pitchOnPaper).map(lineOfMove(move));
    diagram.addLine(line, 1.6, arrowInk);
    diagram.addShape(arrowHeadOf(line, 6.5), arrowInk);
}

void addRing(Diagram& diagram, Square tile)
{
    QPolygonF ring;
    for (int degrees = 0; degrees <= 360; degrees += 15)
        ring << middleOnPaper(tile) + QLineF::fromPolar(0.3 * pitchOnPaper, degrees).p2();
    diagram.addLine(ring, 1.5, printInk);
}

} // namespace

Diagram diagramOfBoard(const Board& board, const QString& description)
{
    Diagram diagram = namedTiles(board.size, description);
    addRing(diagram, board.start);
    diagram.addLine(squareAround(board.goal, 0.58), 1.5, printInk);
    addDigits(diagram, board);
    return diagram;
}

void paintPicturesOnBoard(QPainter& painter, const QRectF& diagram, const Board& board,
                          const TilePictures& pictures, PicturePolicy policy)
{
    const double scale = diagram.width() / (board.size * pitchOnPaper + marginForNames);
    painter.save();
    painter.translate(diagram.topLeft());
    painter.scale(scale, scale);
    painter.translate(marginForNames, marginForNames);
    for (const Square tile : board.tiles()) {
        const int digit = board.at(tile);
        painter.drawImage(squareAround(tile, 0.94).boundingRect(),
                          pictures.tile(digit, policy.showingOf(digit), true));
    }
    // The marks are drawn in white and in black, so that they show on any picture.
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 3.4), QPen(printInk, 1.6)}) {
        painter.setPen(pen);
        painter.drawEllipse(squareAround(board.start, 0.88).boundingRect());
        painter.drawRect(squareAround(board.goal, 0.86).boundingRect());
    }
    painter.restore();
}

Diagram diagramOfExits(const Puzzle& puzzle, const QString& description)
{
    Diagram diagram = diagramOfBoard(puzzle.board, description);
    for (const Square tile : puzzle.board.tiles()) {
        for (const Direction side : allDirections) {
            if (!puzzle.board.isIn(tile.next(side), puzzle.exitsFrom(tile, {})))
                continue;
            // Each arrow keeps to its right, so that two opposite ones do not meet.
            const QPointF along = middleOnPaper(tile.next(side)) - middleOnPaper(tile);
            const QPointF from = middleOnPaper(tile) + 0.11 * QPointF(-along.y(), along.x());
            diagram.addArrow(QPolygonF{from + 0.32 * along, from + 0.68 * along}, 1.8, arrowInk);
        }
    }
    return diagram;
}

Diagram diagramOfMoves(const Board& board, const std::vector<Leg>& moves,
                       const QString& description)
{
    Diagram diagram = diagramOfBoard(board, description);
    for (const Leg move : moves)
        addMove(diagram, move);
    return diagram;
}

Diagram diagramOfWalk(const Board& board, std::span<const Square> tiles, const QString& description)
{
    Diagram diagram = namedTiles(board.size, description);
    diagram.addShape(squareAround(tiles.back(), 0.94), markedTilePaper);
    const auto isJump = [](Square from, Square to) { return !directionBetween(from, to); };
    const bool jumps = std::ranges::adjacent_find(tiles, isJump) != tiles.end();
    QPolygonF trail;
    std::ranges::transform(tiles, std::back_inserter(trail), middleOnPaper);
    if (!jumps)
        diagram.addLine(trail, 0.4 * pitchOnPaper, trailInk);
    for (qsizetype step = 1; step < trail.size(); ++step) {
        const QLineF move(trail[step - 1], trail[step]);
        if (jumps)
            addMove(diagram, {tiles[step - 1], tiles[step]});
        else
            diagram.addArrow(QPolygonF{move.pointAt(0.3), move.pointAt(0.74)}, 3, arrowInk);
    }
    addRing(diagram, tiles.front());
    addDigits(diagram, board);
    return diagram;
}

Diagram diagramOfOrder(Order order, const QString& description)
{
    Diagram diagram = emptyTiles(PlayfairCode::side, 0, description);
    const PlayfairCode::LetterPlaces places = PlayfairCode::layOut(order);

    for (std::size_t letter = 1; letter < places.size(); ++letter) {
        const QLineF stroke(middleOnPaper(places[letter - 1]), middleOnPaper(places[letter]));
        if (stroke.length() < 1.1 * pitchOnPaper)
            diagram.addLine(QPolygonF{stroke.p1(), stroke.p2()}, 0.74 * pitchOnPaper,
                            orderTrailInk);
    }
    diagram.addShape(squareAround(places.front(), 0.94), markedTilePaper);
    for (int letter = 0; letter < int(places.size()); ++letter)
        diagram.addLabel(middleOnPaper(places[letter]), 0.62 * pitchOnPaper, QChar(u'A' + letter),
                         printInk);
    return diagram;
}

} // namespace raymaze
