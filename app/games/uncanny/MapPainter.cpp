#include "app/games/uncanny/MapPainter.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/games/uncanny/MarksPainter.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/plan/BoardArrows.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace raymaze {

MapLayout::MapLayout(int side, int boardSize, bool hasTotals)
    : margin(QFontMetrics(look::font(look::Text::Caption)).height() + 5)
    , pitch((side - margin - (hasTotals ? margin * 3 / 2 : 5)) / boardSize)
{}

MapPainter::MapPainter(QPainter& painter, const BoardSession& session, const Settings& settings,
                       BoardViewOptions view)
    : m_painter(painter)
    , m_session(session)
    , m_board(session.puzzle().board)
    , m_settings(settings)
    , m_view(view)
    , m_layout(painter.device()->width(), m_board.size, view.showsSums)
{}

// A logic maze is read by its digits all the time, so there Numbers shows nothing else.
Showing MapPainter::showingOf(int digit) const
{
    const bool isLogicMaze = !m_session.puzzle().rules.hasFixedSteps();
    return m_session.isPlain() || (isLogicMaze && m_view.showsNumbers)
               ? Showing::NumberOnly
               : m_settings.savedPictures().showingOf(digit);
}

void MapPainter::paintPicture(const QRect& bounds, Square tile) const
{
    const int digit = m_board.at(tile);
    const QImage& picture = m_session.pictures().tile(digit, showingOf(digit), m_view.showsNumbers);
    // Scaled once: over the walk view the map is painted in every frame.
    const int pixels = std::max(int(bounds.width() * m_painter.device()->devicePixelRatio()), 1);
    const QString key = QString("tile %1 %2").arg(picture.cacheKey()).arg(pixels);
    QPixmap scaled;
    if (!QPixmapCache::find(key, &scaled)) {
        scaled = QPixmap::fromImage(picture.scaledToWidth(pixels, Qt::SmoothTransformation));
        QPixmapCache::insert(key, scaled);
    }
    m_painter.drawPixmap(bounds, scaled);
}

void MapPainter::paintTiles() const
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(look::crimson().card);
    m_painter.drawRoundedRect(m_painter.window(), 8, 8);
    m_painter.setFont(look::font(look::Text::Caption));
    paintLineNames();
    for (const Square tile : m_board.tiles())
        paintPicture(m_layout.boundsOf(tile), tile);
}

void MapPainter::paintRoute(std::span<const Square> path, const QColor& colour) const
{
    paintTiles();
    paintStart();
    paintGoal();
    for (std::size_t index = 1; index < path.size(); ++index)
        paintMove(m_painter, m_layout.tilesToPixels(), {path[index - 1], path[index]},
                  QPen(colour, 0.045), Qt::black);
}

void MapPainter::paintMap(std::optional<Direction> facing) const
{
    paintTiles();
    if (m_session.sums())
        paintTotals(m_session.sums()->totals);
    const MarksPainter marks(m_painter, m_session, m_layout);
    marks.paintAreas();
    paintStart();
    paintGoal();
    paintPlayer(facing);
    if (m_view.holdsPencil || m_session.cursor() != m_session.progress().position)
        marks.paintCursor(m_view.holdsPencil);
    if (!m_session.puzzle().rules.hasFixedSteps())
        paintTrail();
    marks.paintExits(m_settings.isOn(Setting::TriedExits));
    marks.paintWriting();
}

/// Paints the last few moves, because a jump leaves no other sign of where the player came from.
void MapPainter::paintTrail() const
{
    constexpr int movesShown = 3;
    const std::vector<Square> path = m_session.game().history.pathTo(m_session.progress());
    for (int age = std::min(movesShown, int(path.size()) - 1) - 1; age >= 0; --age) {
        m_painter.setOpacity(1 - 0.28 * age);
        paintMove(m_painter, m_layout.tilesToPixels(), {path.rbegin()[age + 1], path.rbegin()[age]},
                  QPen(look::gold, 0.04), Qt::black);
    }
    m_painter.setOpacity(1);
}

void MapPainter::paintTotals(const BoardSums& totals) const
{
    const int edge = m_layout.margin + m_board.size * m_layout.pitch;
    const int room = m_painter.window().width() - edge;
    const auto write = [this](const QRect& place, int number) {
        m_painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    };
    m_painter.setPen(look::crimson().text);
    for (int line = 0; line < m_board.size; ++line) {
        const QRect bounds = m_layout.boundsOf({line, line});
        write({edge, bounds.top(), room, bounds.height()}, totals.rows[line]);
        write({bounds.left(), edge, bounds.width(), room}, totals.columns[line]);
    }
    m_painter.setPen(look::crimson().gold);
    write({edge, edge, room, room}, totals.total);
}

void MapPainter::paintLineNames() const
{
    m_painter.setPen(look::crimson().muted);
    for (int line = 0; line < m_board.size; ++line) {
        const QRect bounds = m_layout.boundsOf({line, line});
        const QString name = tileName({line, line});
        m_painter.drawText(QRect(bounds.left(), 0, bounds.width(), m_layout.margin),
                           Qt::AlignCenter, name.left(1));
        m_painter.drawText(QRect(0, bounds.top(), m_layout.margin, bounds.height()),
                           Qt::AlignCenter, name.mid(1));
    }
}

void MapPainter::paintStart() const
{
    const QRectF tile = m_layout.boundsOf(m_board.start);
    const QRectF corner(tile.topLeft(), tile.size() / 3);
    m_painter.setPen(QPen(Qt::black, 2));
    m_painter.setBrush(Qt::white);
    m_painter.drawPolygon(QPolygonF{corner.topLeft(), corner.topRight(), corner.bottomLeft()});
    if (corner.width() >= 1.3 * m_painter.fontMetrics().height())
        m_painter.drawText(corner.adjusted(tile.width() / 20 + 1, tile.width() / 30, 0, 0),
                           Qt::AlignLeft | Qt::AlignTop, tr("Start").left(1));
}

void MapPainter::paintGoal() const
{
    const QRect tile = m_layout.boundsOf(m_board.goal);
    QPainterPath ring;
    ring.addEllipse(tile.adjusted(2, 2, -2, -2));
    // The ring leaves out the corner where the digit's badge is.
    if (m_view.showsNumbers && showingOf(m_board.at(m_board.goal)) == Showing::Sharp)
        m_painter.setClipRegion(QRegion(m_painter.window()) -
                                tile.adjusted(tile.width() * 2 / 3, tile.width() * 3 / 5, 2, 2));
    paintOutline(ring, m_board.goal, look::accent,
                 m_board.goal == m_session.progress().position ? QString() : tr("Goal"));
    m_painter.setClipping(false);
}

void MapPainter::paintPlayer(std::optional<Direction> facing) const
{
    const QRectF tile = m_layout.boundsOf(m_session.progress().position);
    QPainterPath square;
    square.addRect(tile);
    paintOutline(square, m_session.progress().position, look::gold, tr("You"));
    if (!facing)
        return;
    const QTransform place = QTransform::fromTranslate(tile.center().x(), tile.center().y())
                                 .rotate(angleOf(*facing).degrees())
                                 .scale(tile.width(), tile.width());
    m_painter.setPen(QPen(Qt::black, 1.5));
    m_painter.setBrush(look::gold);
    m_painter.drawPolygon(place.map(QPolygonF{{0.52, -0.22}, {0.8, 0}, {0.52, 0.22}}));
}

/// Outlines a tile, and labels it if there is room and no mark needs the place.
void MapPainter::paintOutline(const QPainterPath& outline, Square tile, const QColor& colour,
                              const QString& name) const
{
    const QRectF bounds = outline.boundingRect();
    const double width = std::max(bounds.width() / 20, 2.0);
    m_painter.strokePath(outline, QPen(Qt::black, width + 3));
    m_painter.strokePath(outline, QPen(colour, width));

    QRectF tag(QPointF(), m_painter.fontMetrics().size(0, name) + QSize(6, 0));
    const bool wouldCoverDigit = tag.height() > 0.33 * bounds.height();
    if (name.isEmpty() || tag.width() > bounds.width() + 4 || wouldCoverDigit ||
        MarksPainter::usesTopOf(m_session, tile))
        return;
    tag.moveCenter({bounds.center().x(), bounds.top() + 5});
    // A target stands at the left.
    if (m_session.sums() && m_session.sums()->targets.contains(tile))
        tag.moveRight(bounds.right() + 3);
    m_painter.setPen(QPen(Qt::black, 2));
    m_painter.setBrush(colour);
    m_painter.drawRect(tag);
    m_painter.drawText(tag, Qt::AlignCenter, name);
}

} // namespace raymaze
