#include "app/games/uncanny/MarksPainter.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "render/art/Painting.h"
#include "render/plan/BoardArrows.h"

#include <QPainter>
#include <QPainterPath>

namespace raymaze {

namespace {

// These colours lie on the pictures, and so are the same in every theme.
constexpr QColor pencilInk(0x8f, 0xd8, 0xff);
constexpr QColor fadedInk(0x98, 0x98, 0x98);
constexpr QColor coachInk(0xff, 0xa8, 0xf0);
constexpr QColor sumsInk(0xc8, 0xf5, 0xa0);

/// A tile has no room for a long number, and any target beyond the digits picks the same tiles.
QString targetTag(FormulaNumber target)
{
    constexpr int longestShown = 99;
    if (std::abs(target) <= longestShown)
        return u'≈' + QString::number(target);
    return target > 0 ? ">9" : "<0";
}

/// Returns the mark for the east side of a tile of width 1, whose centre is at the origin.
QPainterPath shapeOfExit(ExitMark mark, double size)
{
    constexpr double edge = 0.5;
    QPainterPath shape;
    if (mark == ExitMark::Open)
        shape.addPolygon(
            {{edge, 0}, {edge - size, 0.8 * size}, {edge - size, -0.8 * size}, {edge, 0}});
    else
        shape.addRect(edge - 0.6 * size, -size, 0.45 * size, 2 * size);
    return shape;
}

} // namespace

MarksPainter::MarksPainter(QPainter& painter, const BoardSession& session, const MapLayout& layout)
    : m_painter(painter), m_session(session), m_layout(layout), m_font(look::font(look::Text::Note))
{
    m_font.setBold(true);
    m_font.setPixelSize(std::clamp(layout.pitch / 5, 10, look::scaled(24)));
}

bool MarksPainter::usesTopOf(const BoardSession& session, Square tile)
{
    const UncannyGame& game = session.game();
    const Leg up{tile, tile.next(Direction::North)};
    return markOf(game.pencil.exits, up) || markOf(game.triedExits, up) ||
           !game.pencil.numbersOn(tile).empty() || session.highlight().exitsOf == tile;
}

QRect MarksPainter::boundsOf(const BoardHighlight::Area& area) const
{
    return m_layout.boundsOf(area.first).united(m_layout.boundsOf(area.last));
}

void MarksPainter::paintAreas() const
{
    const BoardHighlight& highlight = m_session.highlight();
    for (const Square tile : m_session.puzzle().board.tiles()) {
        const bool isInArea = std::ranges::any_of(
            highlight.areas, [tile](const auto& area) { return area.contains(tile); });
        const bool isExplained =
            tile == highlight.exitsOf || m_session.puzzle().board.isIn(tile, highlight.withinReach);
        if (highlight.exitsOf && !isInArea && !isExplained)
            m_painter.fillRect(m_layout.boundsOf(tile), QColor(0, 0, 0, 110));
    }
    m_painter.setBrush(Qt::NoBrush);
    const double width = std::max(m_layout.pitch / 36.0, 2.0);
    for (const QPen& pen : {QPen(Qt::black, width + 2), QPen(coachInk, width)}) {
        m_painter.setPen(pen);
        for (const BoardHighlight::Area& area : highlight.areas)
            m_painter.drawRoundedRect(boundsOf(area).adjusted(1, 1, -1, -1), 5, 5);
    }
}

void MarksPainter::paintCursor(bool holdsPencil) const
{
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(Qt::black, 6), QPen(holdsPencil ? pencilInk : Qt::white, 3, Qt::DashLine)}) {
        m_painter.setPen(pen);
        m_painter.drawRect(m_layout.boundsOf(m_session.cursor()));
    }
}

void MarksPainter::paintTag(const QRect& room, Qt::Alignment alignment, const QString& text,
                            const QColor& colour) const
{
    if (text.isEmpty())
        return;
    const int flags = int(alignment) | Qt::TextWordWrap;
    // Digits and capitals leave the top and the foot of their line empty, and a small tile has no
    // room to spare.
    const int empty = m_painter.fontMetrics().descent() * 2 / 3;
    // Without their tails, J and Q would pass for I and O.
    const int foot = m_painter.fontMetrics().tightBoundingRect(text).bottom() > 0 ? -1 : empty;
    const QRect bounds =
        m_painter.boundingRect(room.adjusted(1, -empty - 1, -1, foot + 1), flags, text);
    m_painter.setPen(QPen(Qt::black, 1));
    m_painter.setBrush(colour);
    m_painter.drawRoundedRect(bounds.adjusted(-1 - empty, empty, 1 + empty, -foot), 2, 2);
    m_painter.drawText(bounds, flags | Qt::TextDontClip, text);
}

/// Paints an area's caption: in the margin for a row or a column, and otherwise where tiles meet,
/// so that it hides no digit.
void MarksPainter::paintCaption(const BoardHighlight::Area& area) const
{
    const QRect bounds = boundsOf(area);
    const int width = m_painter.fontMetrics().horizontalAdvance(area.caption) + 6;
    const int height = m_painter.fontMetrics().height();
    QPoint centre = bounds.topLeft() + QPoint((area.last.x - area.first.x + 1) / 2,
                                              (area.last.y - area.first.y + 1) / 2) *
                                           m_layout.pitch;
    if (area.edge) {
        const QRect inside =
            m_painter.window().adjusted(width / 2, height / 2, -width / 2, -height / 2);
        const std::array<QPoint, 4> middles{{{inside.right(), bounds.center().y()},
                                             {bounds.center().x(), inside.bottom()},
                                             {inside.left(), bounds.center().y()},
                                             {bounds.center().x(), inside.top()}}};
        centre = middles[int(*area.edge)];
    } else if (area.first.x == area.last.x) {
        centre = {bounds.center().x(), std::max(m_layout.margin, height) / 2 + 1};
    } else if (area.first.y == area.last.y && area.caption.size() <= 2) {
        centre = {std::max(m_layout.margin, width) / 2, bounds.center().y()};
    } else if (area.first.y == area.last.y) {
        centre.setY(bounds.bottom() - height / 2);
    }
    QRect room(0, 0, width, height);
    room.moveCenter(centre);
    paintTag(room, Qt::AlignCenter, area.caption, coachInk);
}

void MarksPainter::paintWriting() const
{
    const PencilMarks& marks = m_session.game().pencil;
    const std::vector<Square>& appended = m_session.progress().appended;
    const BoardHighlight& highlight = m_session.highlight();
    const std::optional<WorkedSums>& sums = m_session.sums();
    m_painter.setFont(m_font);
    for (const Square tile : m_session.puzzle().board.tiles()) {
        const QRect bounds = m_layout.boundsOf(tile);
        QStringList numbers;
        bool areAllAppended = true;
        for (const int number : marks.numbersOn(tile)) {
            numbers << QString::number(number);
            areAllAppended &= number <= std::ssize(appended) && appended[number - 1] == tile;
        }
        paintTag(bounds, Qt::AlignRight | Qt::AlignTop, numbers.join(u' '),
                 areAllAppended ? fadedInk : pencilInk);
        if (const auto label = highlight.labels.find(tile); label != highlight.labels.end())
            paintTag(bounds, Qt::AlignLeft | Qt::AlignBottom, label->second, coachInk);
        else if (sums && sums->labels.contains(tile) && marks.letterOn(tile).isEmpty())
            paintTag(bounds, Qt::AlignLeft | Qt::AlignBottom, sums->labels.at(tile), sumsInk);
        else
            paintTag(bounds, Qt::AlignLeft | Qt::AlignBottom, marks.letterOn(tile), pencilInk);
        if (sums && sums->targets.contains(tile))
            paintTag(bounds, Qt::AlignLeft | Qt::AlignTop, targetTag(sums->targets.at(tile)),
                     sumsInk);
    }
    for (const BoardHighlight::Area& area : highlight.areas)
        paintCaption(area);
}

void MarksPainter::paintExit(Leg exit, ExitMark mark, Hand hand) const
{
    if (const std::optional<Direction> side = directionBetween(exit.from, exit.to)) {
        paintStep(exit.from, *side, mark, hand);
        return;
    }
    const std::array inks{pencilInk, QColor(Qt::white), coachInk};
    const QTransform toPixels = m_layout.tilesToPixels();
    const QPen pen(inks[int(hand)], hand == Hand::Coach ? 0.045 : 0.025);
    if (mark == ExitMark::Open) {
        paintMove(m_painter, toPixels, exit, pen, Qt::black);
        return;
    }
    // A shut jump is a dotted line that ends in a cross.
    const QPolygonF line = toPixels.map(lineOfMove(exit));
    const double arm = m_layout.pitch / 12.0;
    for (const QPen& each : {roundPen(Qt::black, 4.5), roundPen(pen.color(), 2)}) {
        m_painter.setPen(each);
        m_painter.drawPoints(line);
        for (const QPointF offset : {QPointF(arm, arm), QPointF(arm, -arm)})
            m_painter.drawLine(line.back() - offset, line.back() + offset);
    }
}

void MarksPainter::paintStep(Square tile, Direction side, ExitMark mark, Hand hand) const
{
    const QRectF bounds = m_layout.boundsOf(tile);
    // The coach's arrows reach into the neighbour.
    const double reach = hand == Hand::Coach && mark == ExitMark::Open ? 0.12 : 0;
    // The upper mark makes way for the numbers.
    const double aside =
        side == Direction::North && !m_session.game().pencil.numbersOn(tile).empty() ? -0.3 : 0;
    const double size = std::max(hand == Hand::Coach ? 0.22 : 0.14, 7 / bounds.width());
    const QPainterPath shape = QTransform::fromTranslate(bounds.center().x(), bounds.center().y())
                                   .rotate(angleOf(side).degrees())
                                   .scale(bounds.width(), bounds.width())
                                   .translate(reach, aside)
                                   .map(shapeOfExit(mark, size));

    const double line = std::max(bounds.width() / 45, 1.5);
    m_painter.strokePath(shape, roundPen(Qt::black, line + 2));
    // A guess is hollow, and what is known is filled.
    if (hand == Hand::Pencil) {
        m_painter.fillPath(shape, Qt::black);
        m_painter.strokePath(shape, QPen(pencilInk, line));
    } else {
        m_painter.fillPath(shape, hand == Hand::Coach ? coachInk : QColor(Qt::white));
    }
}

void MarksPainter::paintExits(bool withTried) const
{
    const UncannyGame& game = m_session.game();
    const Board& board = m_session.puzzle().board;
    const bool jumps = m_session.puzzle().rules.jumps();
    // The jumps that were tried are shown for one tile only, or they would cover the board.
    const auto isShownAsTried = [&](Leg exit) {
        return withTried && game.triedExits.contains(exit) &&
               (!jumps || exit.from == game.progress.position);
    };
    for (const auto& [exit, mark] : game.pencil.exits) {
        if (!isShownAsTried(exit))
            paintExit(exit, mark, Hand::Pencil);
    }
    for (const auto& [exit, mark] : game.triedExits) {
        if (isShownAsTried(exit))
            paintExit(exit, mark, Hand::Tried);
    }
    const BoardHighlight& highlight = m_session.highlight();
    for (const Square to : board.tilesIn(highlight.exitsOf ? highlight.withinReach : 0)) {
        const bool isOpen = board.isIn(to, highlight.open);
        if (isOpen || directionBetween(*highlight.exitsOf, to))
            paintExit({*highlight.exitsOf, to}, isOpen ? ExitMark::Open : ExitMark::Shut,
                      Hand::Coach);
    }
}

} // namespace raymaze
