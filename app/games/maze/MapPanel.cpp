#include "app/games/maze/MapPanel.h"

#include "app/devices/input/PadMenus.h"
#include "app/games/maze/MapGuide.h"
#include "app/games/maze/MazeGame.h"
#include "app/games/maze/PlanView.h"
#include "app/widgets/Look.h"
#include "app/widgets/MenuButton.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"
#include "render/widgets/Speech.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace raymaze {
namespace {

constexpr double zoomStep = 1.4;

class LargeMap : public PlanView {
    Q_DECLARE_TR_FUNCTIONS(LargeMap)

public:
    LargeMap(const MazeGame& game, MapGuide& guide, Direction facing, LiveLabel& status)
        : PlanView(game, Extent::Walked)
        , m_world(game.world())
        , m_guide(guide)
        , m_facing(facing)
        , m_status(status)
        , m_cursor(m_world.playersState().square)
    {
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::OpenHandCursor);
        setMinimumHeight(120);
        giveDirectionsTo(*this);
        showMarkers(guide.markers());
        m_status.setLiveText(way());
    }

    void zoomBy(double factor)
    {
        m_zoom = std::clamp(m_zoom * factor, 0.25, 8.0);
        update();
    }

    void goToNextPlace()
    {
        m_cursor = m_guide.chooseNextPlace().value_or(m_cursor);
        say(way());
    }

    void toggleMarker()
    {
        announce(*this, m_guide.toggleMarker(m_cursor));
        m_status.setLiveText(description());
        update();
    }

protected:
    QRectF shownArea() const override
    {
        const QRectF fitted = PlanView::shownArea();
        QRectF area({}, QSizeF(inside().size()) * (fitted.width() / m_zoom /
                                                   std::min(inside().width(), inside().height())));
        area.moveCenter(fitted.center() + m_pan);
        return area;
    }

    void paintOver(QPainter& painter) const override
    {
        painter.setBrush(Qt::NoBrush);
        for (const auto& [colour, pixels] : {std::pair(look::night, 6), {look::text, 3}}) {
            QPen pen(colour, pixels);
            pen.setCosmetic(true);
            painter.setPen(pen);
            painter.drawRect(QRectF(m_cursor.x, m_cursor.y, 1, 1));
        }
    }

    void paintEvent(QPaintEvent* event) override
    {
        PlanView::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(look::text, 3));
        if (hasFocus())
            painter.drawRoundedRect(rect().adjusted(3, 3, -3, -3), 8, 8);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_lastPointer = event->position();
        const QPointF place = shownArea().topLeft() + inSquares(m_lastPointer - inside().topLeft());
        if (const Square square = Square::at({place.x(), place.y()}); isOnMap(m_world, square))
            review(square);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        panTo(shownArea().center() + inSquares(m_lastPointer - event->position()));
        m_lastPointer = event->position();
    }

    void wheelEvent(QWheelEvent* event) override
    {
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        switch (event->key()) {
        case Qt::Key_Left: review(m_cursor.next(Direction::West)); break;
        case Qt::Key_Right: review(m_cursor.next(Direction::East)); break;
        case Qt::Key_Up: review(m_cursor.next(Direction::North)); break;
        case Qt::Key_Down: review(m_cursor.next(Direction::South)); break;
        case Qt::Key_Space: goToNextPlace(); break;
        case Qt::Key_Return:
        case Qt::Key_Enter: toggleMarker(); break;
        case Qt::Key_Plus:
        case Qt::Key_Equal: zoomBy(zoomStep); break;
        case Qt::Key_Minus: zoomBy(1 / zoomStep); break;
        default: PlanView::keyPressEvent(event);
        }
    }

private:
    LiveText way() const
    {
        return [this] { return m_guide.way(m_facing); };
    }

    LiveText description() const
    {
        return [this] { return m_guide.describe(m_cursor); };
    }

    void review(Square square)
    {
        if (!isOnMap(m_world, square)) {
            announce(*this, m_world.trail.mapped[m_cursor] ? tr("Wall.") : tr("Not on the map."));
            return;
        }
        m_cursor = square;
        say(description());
    }

    /// Shows and speaks a text about the cursor, and brings that into view.
    void say(const LiveText& text)
    {
        m_status.setLiveText(text);
        announce(*this, text());
        const QPointF middle(m_cursor.x + 0.5, m_cursor.y + 0.5);
        if (!(shownArea() - (QMarginsF() + 0.5)).contains(middle))
            panTo(middle);
        update();
    }

    QPointF inSquares(QPointF pixels) const
    {
        return pixels * shownArea().width() / inside().width();
    }

    /// Pans no further than the map reaches, so that the map cannot be lost from sight.
    void panTo(QPointF wanted)
    {
        const auto within = [&trail = m_world.trail](double value, double Vec2::* axis) {
            return std::clamp(value, trail.mappedFrom.*axis, trail.mappedTo.*axis);
        };
        m_pan = QPointF(within(wanted.x(), &Vec2::x), within(wanted.y(), &Vec2::y)) -
                PlanView::shownArea().center();
        update();
    }

    const World& m_world;
    MapGuide& m_guide;
    Direction m_facing;
    LiveLabel& m_status;
    Square m_cursor;
    QPointF m_pan;
    double m_zoom = 1;
    QPointF m_lastPointer;
};

} // namespace

MapPanel::MapPanel(const MazeGame& game, MapGuide& guide, Direction facing) : Panel(4000, 4000)
{
    addRow({look::label(look::Text::Title, LIVE_TR("Large map")),
            MenuButton::create(LIVE_TR("Resume"), this, &Panel::backRequested,
                               MenuButton::Weight::Primary)});
    LiveLabel* status = look::label(look::Text::Body);
    auto* map = new LargeMap(game, guide, facing, *status);
    setLiveAccessibleName(map, LIVE_TR("Map"));
    content().addWidget(map, 1);
    content().addWidget(status);
    addLabel(look::Text::Note,
             LIVE_TR("The arrows move the cursor, Space goes to the next place, "
                     "and Enter marks a square. A dot is a way that you have not taken. "
                     "Directions give each turn, and the steps after it."));

    auto* row = new QHBoxLayout;
    row->addWidget(MenuButton::create(LIVE_TR("Next place"), map, [map] { map->goToNextPlace(); }));
    row->addWidget(MenuButton::create(LIVE_TR("Marker"), map, [map] { map->toggleMarker(); }));
    row->addStretch();
    for (const auto& [sign, name, factor] : {std::tuple("−", LIVE_TR("Zoom out"), 1 / zoomStep),
                                             {"+", LIVE_TR("Zoom in"), zoomStep}}) {
        MenuButton* button =
            MenuButton::create(fixedText(sign), map, [map, by = factor] { map->zoomBy(by); });
        setLiveAccessibleName(button, name);
        row->addWidget(button);
    }
    content().addLayout(row);
    setFocusProxy(map);
}

} // namespace raymaze
