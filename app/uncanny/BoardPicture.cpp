#include "app/uncanny/BoardPicture.h"

#include "app/settings/Settings.h"
#include "app/uncanny/BoardSession.h"
#include "app/widgets/Look.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace raymaze {
namespace {

/// An outline round a tile of the map, with a name on it if there is room.
void markTile(QPainter& painter, const QPainterPath& outline, const QColor& colour,
              const QString& name)
{
    const QRectF bounds = outline.boundingRect();
    const double width = std::max(bounds.width() / 20, 2.0);
    painter.strokePath(outline, QPen(Qt::black, width + 3));
    painter.strokePath(outline, QPen(colour, width));
    QRectF tag(QPointF(), painter.fontMetrics().size(0, name) + QSize(6, 0));
    if (name.isEmpty() || tag.width() > bounds.width() + 4)
        return;
    tag.moveCenter({bounds.center().x(), bounds.top() + 5});
    painter.fillRect(tag, colour);
    painter.setPen(Qt::black);
    painter.drawText(tag, Qt::AlignCenter, name);
}

} // namespace

BoardPicture::BoardPicture(Extent extent, const BoardSession& session, const Settings& settings,
                           QWidget* parent)
    : QWidget(parent), m_extent(extent), m_session(session), m_settings(settings)
{
    const auto refresh = [this] {
        const Board& board = m_session.puzzle().board;
        const Square here = m_session.progress().position;
        setAccessibleDescription(
            tr("You are on %1, which shows %2. The start is %3, and the goal %4.")
                .arg(tileName(here))
                .arg(board.at(here))
                .arg(tileName(board.start), tileName(board.goal)));
        nameTiles();
        update();
    };
    const int namedTiles = extent == Extent::Map ? session.puzzle().board.tileCount() : 0;
    for (int index = 0; index < namedTiles; ++index)
        m_tiles.emplace_back(new QLabel(this))->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLiveAccessibleName(this,
                          extent == Extent::Map ? LIVE_TR("Board map") : LIVE_TR("Current tile"));
    connect(&session, &BoardSession::played, this, refresh);
    connect(&settings, &Settings::changed, this, refresh);
    afterRestyle(this, refresh);
    refresh();
}

void BoardPicture::nameTiles()
{
    const Board& board = m_session.puzzle().board;
    for (int index = 0; index < int(m_tiles.size()); ++index) {
        const Square tile{index % board.size, index / board.size};
        QStringList parts{tileName(tile), QString::number(board.at(tile))};
        for (const auto& [marked, mark] : {std::pair(m_session.progress().position, tr("You")),
                                           {board.start, tr("Start")},
                                           {board.goal, tr("Goal")}}) {
            if (marked == tile)
                parts << mark;
        }
        m_tiles[index]->setAccessibleName(parts.join(", "));
        m_tiles[index]->setGeometry(boundsOf(tile));
    }
}

void BoardPicture::resizeEvent(QResizeEvent* /*event*/)
{
    nameTiles();
}

void BoardPicture::setNumbersShown(bool areShown)
{
    m_showsNumbers = areShown;
    update();
}

void BoardPicture::setReviewed(Square tile)
{
    m_reviewed = tile;
    update();
}

void BoardPicture::setFacing(std::optional<Direction> facing)
{
    if (facing == m_facing)
        return;
    m_facing = facing;
    update();
}

int BoardPicture::labelMargin() const
{
    return QFontMetrics(look::font(look::Text::Caption)).height() + 5;
}

QRect BoardPicture::boundsOf(Square tile) const
{
    const int pitch = (width() - labelMargin() - 5) / m_session.puzzle().board.size;
    return QRect(labelMargin() + tile.x * pitch, labelMargin() + tile.y * pitch, pitch, pitch)
        .adjusted(1, 1, -2, -2);
}

void BoardPicture::paintTile(QPainter& painter, const QRect& bounds, Square tile) const
{
    const int digit = m_session.puzzle().board.at(tile);
    const QImage& picture = m_session.pictures().tile(
        digit, m_settings.savedPictures().showingOf(digit), m_showsNumbers);
    // Scaled once: over the walk view the map is painted in every frame.
    const int pixels = std::max(int(bounds.width() * devicePixelRatio()), 1);
    const QString key = QString("tile %1 %2").arg(picture.cacheKey()).arg(pixels);
    QPixmap scaled;
    if (!QPixmapCache::find(key, &scaled)) {
        scaled = QPixmap::fromImage(picture.scaledToWidth(pixels, Qt::SmoothTransformation));
        QPixmapCache::insert(key, scaled);
    }
    painter.drawPixmap(bounds, scaled);
}

void BoardPicture::paintMap(QPainter& painter) const
{
    const Board& board = m_session.puzzle().board;
    painter.setPen(Qt::NoPen);
    painter.setBrush(look::crimson().card);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setFont(look::font(look::Text::Caption));
    painter.setPen(look::crimson().muted);
    for (int line = 0; line < board.size; ++line) {
        const QRect bounds = boundsOf({line, line});
        const QString name = tileName({line, line});
        painter.drawText(QRect(bounds.left(), 0, bounds.width(), labelMargin()), Qt::AlignCenter,
                         name.left(1));
        painter.drawText(QRect(0, bounds.top(), labelMargin(), bounds.height()), Qt::AlignCenter,
                         name.mid(1));
    }
    for (const Square tile : board.tiles())
        paintTile(painter, boundsOf(tile), tile);

    QPainterPath start;
    const QRectF startTile = boundsOf(board.start);
    start.addPolygon({startTile.topLeft(), startTile.topLeft() + QPointF(startTile.width() / 3, 0),
                      startTile.topLeft() + QPointF(0, startTile.width() / 3),
                      startTile.topLeft()});
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(Qt::white);
    painter.drawPath(start);
    if (const QRectF corner = start.boundingRect();
        corner.width() >= 1.3 * painter.fontMetrics().height())
        painter.drawText(corner.adjusted(2, 0, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                         tr("Start").left(1));

    QPainterPath goal;
    goal.addEllipse(boundsOf(board.goal).adjusted(2, 2, -2, -2));
    // The ring leaves out the corner where the digit's badge is.
    const QRect goalTile = boundsOf(board.goal);
    if (m_showsNumbers)
        painter.setClipRegion(QRegion(rect()) - goalTile.adjusted(goalTile.width() * 2 / 3,
                                                                  goalTile.width() * 3 / 5, 2, 2));
    markTile(painter, goal, look::accent,
             board.goal == m_session.progress().position ? QString() : tr("Goal"));
    painter.setClipping(false);
    if (m_reviewed && m_reviewed != m_session.progress().position) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::black, 6), QPen(Qt::white, 3, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawRect(boundsOf(*m_reviewed));
        }
    }

    QPainterPath here;
    here.addRect(boundsOf(m_session.progress().position));
    markTile(painter, here, look::gold, tr("You"));
    if (m_facing) {
        const QRectF tile = here.boundingRect();
        const QTransform place = QTransform::fromTranslate(tile.center().x(), tile.center().y())
                                     .rotate(angleOf(*m_facing).degrees())
                                     .scale(tile.width(), tile.width());
        painter.setPen(QPen(Qt::black, 1.5));
        painter.setBrush(look::gold);
        painter.drawPolygon(place.map(QPolygonF{{0.52, -0.22}, {0.8, 0}, {0.52, 0.22}}));
    }
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_extent == Extent::Map) {
        paintMap(painter);
        return;
    }
    paintTile(painter, rect(), m_session.progress().position);
    painter.setPen(QPen(look::crimson().hover, 4));
    painter.drawRect(rect());
}

void BoardPicture::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
}

void BoardPicture::mouseReleaseEvent(QMouseEvent* event)
{
    constexpr int shortestSwipe = 40;
    const QPoint swipe = event->pos() - m_pressedAt;
    for (const Direction side : allDirections) {
        const Square step = Square{}.next(side);
        const int along = swipe.x() * step.x + swipe.y() * step.y;
        const bool isSwiped = along >= shortestSwipe && 2 * along > swipe.manhattanLength();
        const bool isClicked =
            m_extent == Extent::Map && swipe.manhattanLength() < shortestSwipe &&
            boundsOf(m_session.progress().position.next(side)).contains(event->pos());
        if (isSwiped || isClicked) {
            emit moveRequested(side);
            return;
        }
    }
}

} // namespace raymaze
