#include "app/games/uncanny/BoardArea.h"

#include "app/games/uncanny/BoardPicture.h"
#include "app/games/uncanny/BoardSession.h"
#include "app/profile/settings/Settings.h"
#include "app/widgets/ComfortAids.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "core/wording/RulesWords.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace raymaze {
namespace {

/// A button beside a board that shows a shape in place of a text.
class GlyphButton : public MenuButton {
public:
    /// The shape lies within a distance of 1 from the origin.
    GlyphButton(const QPainterPath& glyph, QWidget* parent);

    static QPainterPath arrow(Direction direction);
    /// Returns an arrow that bends back, to the west for undo and to the east for redo.
    static QPainterPath returningArrow(Direction direction);
    static QPainterPath pencil();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPainterPath m_glyph;
};

GlyphButton::GlyphButton(const QPainterPath& glyph, QWidget* parent) : m_glyph(glyph)
{
    setParent(parent);
    setObjectName("arrow");
}

QPainterPath GlyphButton::arrow(Direction direction)
{
    QPainterPath glyph;
    glyph.addPolygon({{0.65, 0}, {-0.65, 1}, {-0.65, -1}});
    return QTransform().rotate(angleOf(direction).degrees()).map(glyph);
}

QPainterPath GlyphButton::returningArrow(Direction direction)
{
    QPainterPath shaft({-0.4, -0.4});
    shaft.arcTo(-0.35, -0.4, 1.2, 1.2, 90, -180);
    shaft.lineTo(-0.3, 0.8);
    QPainterPath head;
    head.addPolygon({{-1, -0.4}, {-0.3, -1}, {-0.3, 0.2}});
    QPainterPathStroker stroker;
    stroker.setWidth(0.3);
    stroker.setCurveThreshold(0.002);
    QPainterPath glyph = stroker.createStroke(shaft);
    glyph.addPath(head.toReversed());
    return QTransform::fromScale(direction == Direction::West ? 1 : -1, 1).map(glyph);
}

QPainterPath GlyphButton::pencil()
{
    QPainterPath glyph;
    glyph.addPolygon({{-1.25, 0}, {-0.65, -0.3}, {-0.65, 0.3}});
    glyph.addRect(-0.55, -0.3, 1.2, 0.6);
    glyph.addRect(0.77, -0.3, 0.35, 0.6);
    return QTransform().rotate(-45).map(glyph);
}

void GlyphButton::paintEvent(QPaintEvent* event)
{
    MenuButton::paintEvent(event);
    QColor colour = isChecked() ? look::crimson().base : look::crimson().text;
    if (!isEnabled())
        colour = palette().color(QPalette::Disabled, QPalette::Text);
    const double size = std::min(width(), height()) * 0.32;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(size, size);
    painter.fillPath(m_glyph, colour);
}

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

    for (const BoardPicture* picture : {m_tile, m_map})
        connect(picture, &BoardPicture::swiped, this, &BoardArea::pointed);
    connect(m_map, &BoardPicture::tileClicked, this, &BoardArea::tileClicked);
    connect(m_map, &BoardPicture::dragged, this, &BoardArea::dragged);
    connect(m_map, &BoardPicture::markRequested, this, &BoardArea::markRequested);
    for (const Direction side : allDirections) {
        QPushButton* arrow = m_arrows[int(side)] = new GlyphButton(GlyphButton::arrow(side), this);
        arrow->setFocusPolicy(Qt::TabFocus);
        setLiveAccessibleName(arrow, [side, jumps = session.puzzle().rules.jumps()] {
            return (jumps ? tr("Cursor %1") : tr("Go %1")).arg(RulesWords::name(side));
        });
        connect(arrow, &QPushButton::clicked, this,
                [this, &session, side] { emit pointed(session.cursor(), side); });
    }
    addTools(settings);
    afterRestyle(this, [this] { arrange(); });
}

void BoardArea::addTools(const Settings& settings)
{
    for (const auto& [action, glyph] :
         {std::pair(Action::Undo, GlyphButton::returningArrow(Direction::West)),
          {Action::Redo, GlyphButton::returningArrow(Direction::East)},
          {Action::Pencil, GlyphButton::pencil()}}) {
        QPushButton* tool = m_tools[action] = new GlyphButton(glyph, this);

        tool->setFocusPolicy(Qt::TabFocus);
        tool->setCheckable(action == Action::Pencil);
        const auto name = [tool, &settings, which = action] {
            tool->setAccessibleName(actionName(which));
            tool->setToolTip(actionName(which) + " · " + settings.bindings().keyName(which));
        };
        followLanguage(tool, name);
        connect(&settings, &Settings::bindingsChanged, tool, name);
        connect(tool, &QPushButton::clicked, this, [this, which = action] { emit pressed(which); });
    }
}

void BoardArea::setView(BoardViewOptions view)
{
    m_view = view;
    for (BoardPicture* picture : {m_tile, m_map})
        picture->setView(view);
    m_tools[Action::Pencil]->setChecked(view.holdsPencil);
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

void BoardArea::setCaption(const QString& text)
{
    if (text == m_caption->text())
        return;
    m_caption->setText(text);
    arrange();
}

void BoardArea::arrangeWalk()
{
    const int shorter = std::min(width(), height());
    const int side = std::max(shorter / 2, std::min(shorter - 54, 220));
    m_tile->setGeometry(6, 6, shorter / 5, shorter / 5);
    m_map->setGeometry(width() - side - 6, 6, side, side);
    const int wide =
        std::min(m_caption->fontMetrics().horizontalAdvance(m_caption->text()) + 48, width() - 12);
    m_caption->resize(wide, m_caption->heightForWidth(wide));
    m_caption->move(6, height() - m_caption->height() - 6);
}

// No layout does this, because a layout cannot keep things square.
void BoardArea::arrange()
{
    // The map matters more, so the tile's picture gets only the width that the map leaves.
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

    for (const auto& [action, tool] : m_tools)
        tool->setVisible(!m_view.isWalking);
    if (m_view.isWalking) {
        arrangeWalk();
        return;
    }

    const int outer = std::min(height(), width());
    const int arrow = std::clamp(outer / 10, 25, 54);
    const int tileSide = isSideBySide ? std::min(width() - outer - 16, outer / 2) : 0;
    const QPoint centre((width() + (isSideBySide ? tileSide + 16 : 0)) / 2, height() / 2);
    const QRect picture = squareAt(centre, outer - 2 * arrow - std::min(arrow / 2, 16));
    m_map->setGeometry(picture);
    m_tile->setGeometry(isSideBySide
                            ? squareAt(centre - QPoint((outer + tileSide) / 2 + 16, 0), tileSide)
                            : picture);
    m_ring = picture.marginsAdded(QMargins() + 5);
    update();
    for (const auto& [action, corner] : {std::pair(Action::Undo, QPoint(-1, -1)),
                                         {Action::Redo, {1, -1}},
                                         {Action::Pencil, {1, 1}}})
        m_tools[action]->setGeometry(squareAt(centre + corner * ((outer - arrow) / 2 - 1), arrow));
    for (const Direction side : allDirections) {
        const Vec2 step = vectorOf(side);
        const QSize lying(picture.width() / 2, arrow);
        QRect bounds({}, isEastOrWest(side) ? lying.transposed() : lying);
        bounds.moveCenter(picture.center() +
                          QPoint(int(step.x), int(step.y)) * ((outer - arrow) / 2 - 1));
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
