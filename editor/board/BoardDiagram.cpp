#include "editor/board/BoardDiagram.h"

#include "core/wording/CodeWords.h"
#include "core/wording/FigureWords.h"
#include "core/wording/MoveWords.h"
#include "render/plan/BoardArrows.h"
#include "render/widgets/Restyle.h"

#include <QPainter>

namespace raymaze {
namespace {

struct DiagramColours {
    QColor route;
    QColor alert;
    QColor start;
    QColor goal;
    QColor rival;
};

const DiagramColours& coloursFor(const QPalette& palette)
{
    static constexpr DiagramColours onDark{{0xff, 0xd2, 0x6b},
                                           {0xff, 0x8a, 0x80},
                                           {0x2b, 0x55, 0x96},
                                           {0x17, 0x60, 0x3c},
                                           {0x7c, 0xd0, 0xff}};
    static constexpr DiagramColours onLight{{0x9a, 0x4e, 0x00},
                                            {0xb0, 0x18, 0x10},
                                            {0xae, 0xcc, 0xfa},
                                            {0xa6, 0xe6, 0xc2},
                                            {0x00, 0x58, 0xb8}};
    return palette.window().color().lightness() < 128 ? onDark : onLight;
}

void drawBoldText(QPainter& painter, const QRectF& bounds, Qt::Alignment alignment, double height,
                  const QString& text)
{
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(int(height), 8));
    painter.setFont(font);
    painter.drawText(bounds, int(alignment), text);
}

} // namespace

QString solutionSummary(const Puzzle& puzzle, const Route& route, bool spellsOutRoute)
{
    const QString none = BoardDiagram::tr("none");
    QStringList lines;
    if (!std::holds_alternative<NoCode>(puzzle.rules.codeFor(puzzle.board.size)))
        lines << BoardDiagram::tr("Code: %1")
                     .arg(puzzle.code.characters.empty() ? none : puzzle.code.text())
              << BoardDiagram::tr("Sequence: %1")
                     .arg(puzzle.code.sequence.empty()
                              ? none
                              : CodeWords::tileNames(puzzle.code.sequence));
    lines << BoardDiagram::tr("Route: %1")
                 .arg(route.exists() ? BoardDiagram::tr("%n move(s)", nullptr, route.steps())
                                     : none);
    if (route.exists() && spellsOutRoute)
        lines << MoveWords::spelling(route, puzzle.rules);
    return lines.join(u'\n');
}

QString figuresSummary(const BoardFigures& figures)
{
    return FigureWords::summary(figures).replace(": ", ":\u00a0").replace(" ·", "\u00a0·");
}

BoardDiagram::BoardDiagram()
{
    followLook(this, [this] { setMinimumSize(QSize(8, 8) * fontMetrics().height()); });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardDiagram::setBoard(const std::optional<BoardDefinition>& definition,
                            const std::optional<Puzzle>& puzzle, const BoardAnalysis& analysis)
{
    m_definition = definition;
    m_puzzle = puzzle;
    m_analysis = analysis;
    setWalk({}, false);
}

void BoardDiagram::setLayers(Layers layers)
{
    m_layers = layers;
    update();
}

void BoardDiagram::setWalk(const std::vector<Situation>& walk, bool hidesRoute)
{
    m_walk = walk;
    m_walkHidesRoute = hidesRoute;
    update();
}

QTransform BoardDiagram::tilesToWidget() const
{
    const QRectF first = boundsOf({0, 0});
    return QTransform::fromTranslate(first.left(), first.top())
        .scale(first.width(), first.height());
}

QRectF BoardDiagram::boundsOf(Square tile) const
{
    const double labels = fontMetrics().height();
    const int side = std::min(width(), height());
    const double pitch = (side - labels - 2) / m_definition->board.size;
    return {(width() - side) / 2.0 + labels + tile.x * pitch, labels + tile.y * pitch, pitch,
            pitch};
}

std::optional<Square> BoardDiagram::tileUnder(QPointF point) const
{
    if (!m_definition)
        return std::nullopt;
    for (const Square tile : m_definition->board.tiles()) {
        if (boundsOf(tile).contains(point))
            return tile;
    }
    return std::nullopt;
}

void BoardDiagram::paintCursor(Square tile)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().text(), hasFocus() ? 3 : 1));
    painter.drawRoundedRect(boundsOf(tile), 5, 5);
    if (!m_puzzle || m_puzzle->rules.reachOf(m_puzzle->board.at(tile)) == MoveReach::Step)
        return;
    for (const Square to : m_puzzle->board.tilesIn(m_puzzle->exitsFrom(tile, counters())))
        paintMove(painter, tilesToWidget(), {tile, to}, QPen(palette().text(), 0.03),
                  palette().window().color());
}

void BoardDiagram::paintTile(QPainter& painter, Square tile) const
{
    const Board& board = m_definition->board;
    const QRectF bounds = boundsOf(tile).adjusted(1.5, 1.5, -1.5, -1.5);
    const bool isStart = m_definition->hasStart && tile == board.start;
    const bool isGoal = m_definition->hasGoal && tile == board.goal;
    painter.setPen(Qt::NoPen);
    if (isGoal)
        painter.setBrush(coloursFor(palette()).goal);
    else if (isStart)
        painter.setBrush(coloursFor(palette()).start);
    else
        painter.setBrush(palette().button());
    painter.drawRoundedRect(bounds, 4, 4);

    const QRectF inside = bounds.adjusted(bounds.width() / 20, 0, -bounds.width() / 20, 0);
    const double lettering =
        std::clamp(fontInfo().pixelSize() * 0.6, bounds.height() * 0.11, bounds.height() * 0.3);
    const bool isLarge = bounds.width() > 7 * lettering;
    const bool isUnreached = m_layers.traps && m_analysis.figures &&
                             !board.isIn(tile, m_analysis.trapTiles | m_analysis.hopefulTiles);
    paintTrap(painter, tile);
    painter.setPen(palette().text().color());
    painter.setOpacity(isUnreached ? 0.45 : 1);
    drawBoldText(painter, bounds, Qt::AlignCenter, bounds.height() * 0.42,
                 QString::number(board.at(tile)));
    painter.setOpacity(1);
    if (isStart)
        drawBoldText(painter, inside, Qt::AlignLeft | Qt::AlignTop, lettering,
                     isLarge ? tr("Start") : tr("S"));
    if (isGoal)
        drawBoldText(painter, inside, Qt::AlignLeft | Qt::AlignBottom, lettering,
                     isLarge ? tr("Goal") : tr("G"));
    if (m_definition->isPinned(tile)) {
        const double size = bounds.width() * 0.07;
        const QPointF head = bounds.topRight() + QPointF(-2, 2) * size;
        painter.setPen(QPen(palette().text(), size / 2.5));
        painter.drawLine(head, head + QPointF(-1.8, 1.8) * size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(coloursFor(palette()).alert);
        painter.drawEllipse(head, size, size);
    }
}

/// Hatches a tile that is always a trap, and the foot of one that is only in some situations.
void BoardDiagram::paintTrap(QPainter& painter, Square tile) const
{
    const Board& board = m_definition->board;
    // On an unsolvable board every situation is a trap, which says nothing.
    if (!m_layers.traps || !m_analysis.route.exists() || !board.isIn(tile, m_analysis.trapTiles))
        return;
    QRectF bounds = boundsOf(tile).adjusted(3, 3, -3, -3);
    if (board.isIn(tile, m_analysis.hopefulTiles))
        bounds.setTop(bounds.bottom() - bounds.height() / 7);
    QColor ink = coloursFor(palette()).alert;
    ink.setAlpha(150);
    painter.fillRect(bounds, QBrush(ink, Qt::BDiagPattern));
}

/// Draws the exits of the tiles that step as arrowheads, large where the route takes them.
void BoardDiagram::paintSteps(QPainter& painter, const std::vector<Leg>& route) const
{
    const Board& board = m_puzzle->board;
    MoveRules moveRules = m_puzzle->moveRules();
    const Counters shown = counters();
    painter.setPen(Qt::NoPen);
    for (const Square tile : board.tiles()) {
        const QRectF bounds = boundsOf(tile);
        const bool steps = m_puzzle->rules.reachOf(board.at(tile)) == MoveReach::Step;
        for (const Square to : board.tilesIn(steps ? moveRules.exitsFrom(tile, shown) : 0)) {
            const bool isOnRoute = std::ranges::count(route, Leg{tile, to}) > 0;
            // They grow with the text, for as long as they leave room for the digit.
            const double size =
                std::clamp(fontInfo().pixelSize() * 0.4 / bounds.width(), 0.09, 0.17) +
                (isOnRoute ? 0.06 : 0);
            const QTransform place =
                QTransform::fromTranslate(bounds.center().x(), bounds.center().y())
                    .rotate(angleOf(*directionBetween(tile, to)).degrees())
                    .scale(bounds.width(), bounds.width());
            painter.setBrush(isOnRoute ? coloursFor(palette()).route
                                       : palette().placeholderText().color());
            painter.drawPolygon(place.map(
                QPolygonF{{0.46, 0}, {0.46 - size, size * 0.8}, {0.46 - size, -size * 0.8}}));
        }
    }
}

void BoardDiagram::paintWays(QPainter& painter) const
{
    const DiagramColours& colours = coloursFor(palette());
    const bool isWalking = m_walkHidesRoute && m_walk.size() > 1;
    std::vector<Leg> route =
        m_layers.route && !isWalking ? m_analysis.route.legs() : std::vector<Leg>();
    for (std::size_t index = 1; isWalking && index < m_walk.size(); ++index)
        route.push_back({m_walk[index - 1].tile, m_walk[index].tile});
    const bool fitsArrowheads = m_puzzle->rules.hasFixedSteps();
    paintSteps(painter, fitsArrowheads ? route : std::vector<Leg>());
    for (const Leg move : m_layers.rivals && !isWalking ? m_analysis.rivalMoves : std::set<Leg>())
        paintMove(painter, tilesToWidget(), move, QPen(colours.rival, 0.02, Qt::DashLine));
    for (const Leg move : fitsArrowheads ? std::vector<Leg>() : route)
        paintMove(painter, tilesToWidget(), move, QPen(colours.route, 0.025));
    if (m_walk.size() > 1) {
        painter.setPen(QPen(colours.route, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(boundsOf(m_walk.back().tile).adjusted(4, 4, -4, -4), 4, 4);
    }
}

void BoardDiagram::paintBlockedLeg(QPainter& painter, Leg leg) const
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [tile, word] : {std::pair(leg.from, tr("from")), {leg.to, tr("to")}}) {
        const QRectF bounds = boundsOf(tile).adjusted(2, 2, -2, -2);
        painter.setPen(QPen(coloursFor(palette()).alert, 2, Qt::DashLine));
        painter.drawRoundedRect(bounds, 3, 3);
        drawBoldText(painter, bounds.adjusted(0, 0, -5, -3), Qt::AlignRight | Qt::AlignBottom,
                     bounds.height() * 0.12, word);
    }
}

void BoardDiagram::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_definition)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().placeholderText().color());
    const double lettering = fontInfo().pixelSize() * 0.8;
    for (int line = 0; line < m_definition->board.size; ++line) {
        const QString name = tileName({line, line});
        drawBoldText(painter, boundsOf({line, -1}), Qt::AlignHCenter | Qt::AlignBottom, lettering,
                     name.left(1));
        drawBoldText(painter, boundsOf({-1, line}).translated(-3, 0),
                     Qt::AlignRight | Qt::AlignVCenter, lettering, name.mid(1));
    }
    for (const Square tile : m_definition->board.tiles())
        paintTile(painter, tile);
    if (!m_puzzle)
        return;
    paintWays(painter);
    if (m_analysis.obstacle == BoardAnalysis::Obstacle::BlockedLeg)
        paintBlockedLeg(painter, m_analysis.blocked);
}

} // namespace raymaze
