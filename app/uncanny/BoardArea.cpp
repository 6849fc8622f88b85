#include "app/uncanny/BoardArea.h"

#include "app/play/Vignette.h"
#include "app/uncanny/BoardPicture.h"
#include "app/uncanny/BoardSession.h"
#include "app/widgets/CentreDot.h"
#include "app/widgets/Look.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace raymaze {
namespace {

class ArrowButton : public QPushButton {
public:
    ArrowButton(Direction direction, QWidget* parent) : QPushButton(parent), m_direction(direction)
    {
        setObjectName("arrow");
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        const double size = std::min(width(), height()) * 0.22;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.rotate(angleOf(m_direction).degrees());
        painter.setPen(Qt::NoPen);
        painter.setBrush(look::slate().text);
        painter.drawPolygon(QPolygonF{{size, 0}, {-size, 1.5 * size}, {-size, -1.5 * size}});
    }

private:
    Direction m_direction;
};

QRect squareAt(QPoint centre, int side)
{
    return {centre - QPoint(side, side) / 2, QSize(side, side)};
}

} // namespace

BoardArea::BoardArea(BoardSession& session, const Settings& settings)
    : m_vignette(new Vignette(settings, this))
    , m_dot(new CentreDot(settings, this))
    , m_tile(new BoardPicture(BoardPicture::Extent::Tile, session, settings, this))
    , m_map(new BoardPicture(BoardPicture::Extent::Map, session, settings, this))
    , m_caption(look::label(look::Text::Note))
{
    setLiveAccessibleName(this, LIVE_TR("Board"));
    setFocusPolicy(Qt::StrongFocus);
    m_caption->setParent(this);
    m_caption->setObjectName("message");

    m_caption->setAttribute(Qt::WA_TransparentForMouseEvents);

    const auto go = [&session](Direction side) { session.perform(moveTowards(side)); };
    connect(m_tile, &BoardPicture::moveRequested, this, go);
    connect(m_map, &BoardPicture::moveRequested, this, go);
    for (const Direction side : allDirections) {
        QPushButton* arrow = m_arrows[int(side)] = new ArrowButton(side, this);
        setLiveAccessibleName(arrow, [side] { return tr("Go %1").arg(RulesWords::name(side)); });
        connect(arrow, &QPushButton::clicked, this, [go, side] { go(side); });
    }
    afterRestyle(this, [this] { arrange(); });
}

void BoardArea::setView(BoardViewOptions view)
{
    m_view = view;
    m_tile->setNumbersShown(view.showsNumbers);
    m_map->setNumbersShown(view.showsNumbers);
    for (BoardPicture* picture : {m_tile, m_map})
        picture->setAttribute(Qt::WA_TransparentForMouseEvents, view.isWalking);
    m_map->setFacing(std::nullopt);
    arrange();
}

void BoardArea::setOverlay(QWidget& overlay)
{
    m_overlay = &overlay;
    overlay.lower();
    m_vignette->lower();
}

void BoardArea::setFacing(Direction facing)
{
    m_map->setFacing(facing);
}

void BoardArea::setReviewed(Square tile)
{
    m_map->setReviewed(tile);
}

void BoardArea::setCaption(const QString& text)
{
    if (text == m_caption->text())
        return;
    m_caption->setText(text);
    arrange();
}

// By hand, because a layout cannot keep things square.
void BoardArea::arrange()
{
    const int shorter = std::min(width(), height());
    const bool hasRoomForBoth = width() >= 620 && width() > 1.35 * height();
    const bool isSideBySide = m_view.showsMap && hasRoomForBoth;
    m_map->setVisible(m_view.showsMap);
    m_tile->setVisible(!m_view.showsMap || isSideBySide);
    m_caption->setVisible(m_view.isWalking);
    m_dot->setVisible(m_view.isWalking);
    m_vignette->setVisible(m_view.isWalking);
    m_vignette->setGeometry(rect());
    if (m_overlay)
        m_overlay->setGeometry(rect());
    for (QPushButton* arrow : m_arrows)
        arrow->setVisible(!m_view.isWalking);

    if (m_view.isWalking) {
        const int side = std::max(shorter / 2, std::min(shorter - 54, 220));
        m_tile->setGeometry(6, 6, shorter / 5, shorter / 5);
        m_map->setGeometry(width() - side - 6, 6, side, side);
        const int wide = std::min(
            m_caption->fontMetrics().horizontalAdvance(m_caption->text()) + 48, width() - 12);
        m_caption->resize(wide, m_caption->heightForWidth(wide));
        m_caption->move(6, height() - m_caption->height() - 6);
        return;
    }

    const int mapSide = isSideBySide ? std::min(height(), width() * 13 / 25) : 0;
    const int outer = std::min(height(), width() - mapSide - (isSideBySide ? 16 : 0));
    const int arrow = std::clamp(outer / 10, 25, 54);
    const QPoint centre((width() - mapSide) / 2 - (isSideBySide ? 8 : 0), height() / 2);
    const QRect picture = squareAt(centre, outer - 2 * arrow - arrow / 4);
    m_tile->setGeometry(picture);
    m_ring = picture.marginsAdded(QMargins() + 5);
    update();
    m_map->setGeometry(isSideBySide ? squareAt({width() - mapSide / 2, height() / 2}, mapSide)
                                    : picture);
    for (const Direction side : allDirections) {
        const Square step = Square{}.next(side);
        const QSize lying(picture.width() / 2, arrow);
        QRect bounds({}, isEastOrWest(side) ? lying.transposed() : lying);
        bounds.moveCenter(picture.center() + QPoint(step.x, step.y) * ((outer - arrow) / 2 - 1));
        m_arrows[int(side)]->setGeometry(bounds);
    }
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void BoardArea::mousePressEvent(QMouseEvent* /*event*/)
{
    emit clicked();
}

// The ring tells whether keys go to the game or to the notes.
void BoardArea::paintEvent(QPaintEvent* /*event*/)
{
    if (!hasFocus() || m_view.isWalking)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look::crimson().muted, 2));
    painter.drawRoundedRect(QRectF(m_ring).adjusted(1, 1, -1, -1), 10, 10);
}

void BoardArea::focusOutEvent(QFocusEvent* event)
{
    QWidget::focusOutEvent(event);
    emit focusLost();
}

} // namespace raymaze
