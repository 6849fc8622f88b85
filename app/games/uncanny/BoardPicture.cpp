#include "app/games/uncanny/BoardPicture.h"

#include "app/games/uncanny/BoardSession.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/Look.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPainter>

namespace raymaze {

namespace {

/// Returns the direction in which an offset mainly points, if it goes at least that far.
std::optional<Direction> mainDirectionOf(QPoint offset, int shortest)
{
    for (const Direction side : allDirections) {
        const double along = dot(Vec2{double(offset.x()), double(offset.y())}, vectorOf(side));
        if (along >= shortest && 2 * along > offset.manhattanLength())
            return side;
    }
    return std::nullopt;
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

    connect(&session, &BoardSession::progressChanged, this, refresh);
    for (const auto change :
         {&BoardSession::marksChanged, &BoardSession::cursorMoved, &BoardSession::highlightChanged})
        connect(&session, change, this, qOverload<>(&QWidget::update));
    connect(&settings, &Settings::changed, this, refresh);
    afterRestyle(this, refresh);
    refresh();
}

void BoardPicture::nameTiles()
{
    const Board& board = m_session.puzzle().board;
    for (int index = 0; index < int(m_tiles.size()); ++index) {
        const Square tile = board.tileAt(index);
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

void BoardPicture::setView(BoardViewOptions view)
{
    m_view = view;
    m_facing.reset();
    setAttribute(Qt::WA_TransparentForMouseEvents, view.isWalking);
    nameTiles();
    update();
}

void BoardPicture::setFacing(std::optional<Direction> facing)
{
    if (facing == m_facing)
        return;
    m_facing = facing;
    update();
}

QRect BoardPicture::boundsOf(Square tile) const
{
    return MapLayout(width(), m_session.puzzle().board.size, m_view.showsSums).boundsOf(tile);
}

std::optional<Square> BoardPicture::tileAt(QPoint place) const
{
    for (const Square tile : m_session.puzzle().board.tiles()) {
        if (m_extent == Extent::Map && boundsOf(tile).adjusted(-1, -1, 2, 2).contains(place))
            return tile;
    }
    return std::nullopt;
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const MapPainter map(painter, m_session, m_settings, m_view);
    if (m_extent == Extent::Map) {
        map.paintMap(m_facing);
        return;
    }
    map.paintPicture(rect(), m_session.progress().position);
    painter.setPen(QPen(look::crimson().hover, 4));
    painter.drawRect(rect());
}

void BoardPicture::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
}

void BoardPicture::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Square> tile = tileAt(m_pressedAt);
    const std::optional<Square> end = tileAt(event->pos());
    if (m_session.puzzle().rules.jumps() && tile && end && tile != end) {
        emit dragged({*tile, *end}, event->button());
        return;
    }
    if (event->button() == Qt::RightButton) {
        if (tile)
            emit markRequested(*tile, mainDirectionOf(m_pressedAt - boundsOf(*tile).center(),
                                                      boundsOf(*tile).width() / 4));
        return;
    }
    const int shortestSwipe = tile ? std::min(40, boundsOf(*tile).width() * 3 / 4) : 40;
    const std::optional<Direction> direction =
        mainDirectionOf(event->pos() - m_pressedAt, shortestSwipe);
    if (direction && !m_session.puzzle().rules.jumps())
        emit swiped(tile.value_or(m_session.progress().position), *direction);
    else if (tile)
        emit tileClicked(*tile);
}

} // namespace raymaze
