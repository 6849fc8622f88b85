#include "editor/board/BoardDiagram.h"

#include "core/wording/CodeWords.h"
#include "core/wording/RulesWords.h"
#include "editor/board/BoardDocument.h"
#include "render/widgets/Keys.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QKeyEvent>
#include <QPainter>

namespace raymaze {
namespace {

struct DiagramColours {
    QColor route;
    QColor alert;
    QColor start;
    QColor goal;
};

const DiagramColours& coloursFor(const QPalette& palette)
{
    static constexpr DiagramColours onDark{
        {0xff, 0xd2, 0x6b}, {0xff, 0x8a, 0x80}, {0x2b, 0x55, 0x96}, {0x17, 0x60, 0x3c}};
    static constexpr DiagramColours onLight{
        {0x9a, 0x4e, 0x00}, {0xb0, 0x18, 0x10}, {0xae, 0xcc, 0xfa}, {0xa6, 0xe6, 0xc2}};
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

QString solutionSummary(const Puzzle& puzzle, bool spellsOutRoute)
{
    const Route route = puzzle.solution();
    const QString none = BoardDiagram::tr("none");
    return BoardDiagram::tr("Code: %1\nSequence: %2\nRoute: %3")
        .arg(puzzle.code.characters.empty() ? none : puzzle.code.text(),
             puzzle.code.sequence.empty() ? none : CodeWords::tileNames(puzzle.code.sequence),
             route.exists() ? BoardDiagram::tr("%n move(s) %1", nullptr, route.steps())
                                  .arg(spellsOutRoute ? u'\n' + route.letters().replace(u'A', "A ")
                                                      : QString())
                            : none);
}

BoardDiagram::BoardDiagram()
{
    followLook(this, [this] { setMinimumSize(QSize(8, 8) * fontMetrics().height()); });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardDiagram::setBoard(const std::optional<BoardDefinition>& definition,
                            const std::optional<Puzzle>& puzzle)
{
    m_definition = definition;
    m_puzzle = puzzle;
    update();
}

QRectF BoardDiagram::boundsOf(Square tile) const
{
    constexpr double labels = 16;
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
    const bool isLarge = bounds.width() > 64;
    painter.setPen(palette().text().color());
    drawBoldText(painter, bounds, Qt::AlignCenter, bounds.height() * 0.42,
                 QString::number(board.at(tile)));
    if (isStart)
        drawBoldText(painter, inside, Qt::AlignLeft | Qt::AlignTop, bounds.height() * 0.11,
                     isLarge ? tr("Start") : tr("S"));
    if (isGoal)
        drawBoldText(painter, inside, Qt::AlignLeft | Qt::AlignBottom, bounds.height() * 0.11,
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

void BoardDiagram::paintArrows(QPainter& painter, const Route& route) const
{
    const auto steps = route.stepsFrom(m_puzzle->board.start);
    painter.setPen(Qt::NoPen);
    for (const Square tile : m_puzzle->board.tiles()) {
        const QRectF bounds = boundsOf(tile);
        for (const Direction side : allDirections) {
            if (!m_puzzle->exits.allows(tile, side))
                continue;
            const bool isOnRoute = std::ranges::count(steps, std::pair(tile, side)) > 0;
            const double size = isOnRoute ? 0.15 : 0.09;
            const QTransform place =
                QTransform::fromTranslate(bounds.center().x(), bounds.center().y())
                    .rotate(angleOf(side).degrees())
                    .scale(bounds.width(), bounds.width());
            painter.setBrush(isOnRoute ? coloursFor(palette()).route
                                       : palette().placeholderText().color());
            painter.drawPolygon(place.map(
                QPolygonF{{0.46, 0}, {0.46 - size, size * 0.8}, {0.46 - size, -size * 0.8}}));
        }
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
    for (int line = 0; line < m_definition->board.size; ++line) {
        const QString name = tileName({line, line});
        drawBoldText(painter, boundsOf({line, -1}), Qt::AlignHCenter | Qt::AlignBottom, 11,
                     name.left(1));
        drawBoldText(painter, boundsOf({-1, line}).translated(-3, 0),
                     Qt::AlignRight | Qt::AlignVCenter, 11, name.mid(1));
    }
    for (const Square tile : m_definition->board.tiles())
        paintTile(painter, tile);
    if (!m_puzzle)
        return;
    const Route route = m_puzzle->solution();
    paintArrows(painter, route);
    if (route.blocked)
        paintBlockedLeg(painter, *route.blocked);
}

BoardGrid::BoardGrid(BoardDocument& document) : m_document(document)
{
    setLiveAccessibleName(this, LIVE_TR("Board"));
    setFocusPolicy(Qt::StrongFocus);
    const auto refresh = [this] {
        setBoard(m_document.value(), m_document.puzzle());
        moveCursorTo(m_cursor);
    };
    connect(&document, &Document::changed, this, refresh);
    followLanguage(this, refresh);
}

void BoardGrid::moveCursorTo(Square tile)
{
    const Board& board = m_document.value().board;
    m_cursor = {std::clamp(tile.x, 0, board.size - 1), std::clamp(tile.y, 0, board.size - 1)};
    update();
}

QString BoardGrid::describeCursor() const
{
    const BoardDefinition& shown = m_document.value();
    QStringList parts{tileName(m_cursor), QString::number(shown.board.at(m_cursor))};
    if (shown.hasStart && m_cursor == shown.board.start)
        parts << tr("start");
    if (shown.hasGoal && m_cursor == shown.board.goal)
        parts << tr("goal");
    if (shown.isPinned(m_cursor))
        parts << tr("pinned");
    QStringList exits;
    for (const Direction side : boardDirections) {
        if (m_document.puzzle() && m_document.puzzle()->exits.allows(m_cursor, side))
            exits << RulesWords::name(side);
    }
    if (!exits.isEmpty())
        parts << tr("exits %1").arg(exits.join(", "));
    return parts.join(", ");
}

void BoardGrid::focusInEvent(QFocusEvent* event)
{
    setAccessibleDescription(describeCursor());
    BoardDiagram::focusInEvent(event);
}

void BoardGrid::paintEvent(QPaintEvent* event)
{
    BoardDiagram::paintEvent(event);
    paintCursor(m_cursor);
}

void BoardGrid::mousePressEvent(QMouseEvent* event)
{
    if (const auto tile = tileUnder(event->position()))
        moveCursorTo(*tile);
}

void BoardGrid::keyPressEvent(QKeyEvent* event)
{
    if (const auto side = directionOfArrow(event->key())) {
        moveCursorTo(m_cursor.next(*side));
    } else if (const int digit = latinKeyOf(*event) - Qt::Key_0; digit >= 0 && digit < digitCount) {
        const Board board = m_document.value().board;
        const int index = board.indexOf(m_cursor);
        m_document.edit(LIVE_TR("Type"), [&](BoardDefinition& definition) {
            definition.board.digits[index] = std::uint8_t(digit);
        });
        moveCursorTo(board.tileAt((index + 1) % board.tileCount()));
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    announce(*this, describeCursor());
}

} // namespace raymaze
