#include "app/play/MapPanel.h"

#include "app/input/PadMenus.h"
#include "app/play/MazeGame.h"
#include "app/play/PlanView.h"
#include "app/widgets/MenuButton.h"
#include "render/widgets/LiveLabel.h"
#include "render/widgets/LiveWidgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace raymaze {

namespace {

class PannedMap : public PlanView {
public:
    explicit PannedMap(const MazeGame& game)
        : PlanView(game, Extent::Walked), m_trail(game.world().trail.path)
    {
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::OpenHandCursor);
        setMinimumHeight(120);
        giveDirectionsTo(*this);
    }

    void zoomBy(double factor)
    {
        m_zoom = std::clamp(m_zoom * factor, 0.25, 8.0);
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

    void paintEvent(QPaintEvent* event) override
    {
        PlanView::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(look::text, 3));
        if (hasFocus())
            painter.drawRoundedRect(rect().adjusted(3, 3, -3, -3), 8, 8);
    }

    void mousePressEvent(QMouseEvent* event) override { m_lastPointer = event->position(); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        panBy(m_lastPointer - event->position());
        m_lastPointer = event->position();
    }

    void wheelEvent(QWheelEvent* event) override
    {
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const double step = inside().height() / 6.0;
        switch (event->key()) {
        case Qt::Key_Left: panBy({-step, 0}); break;
        case Qt::Key_Right: panBy({step, 0}); break;
        case Qt::Key_Up: panBy({0, -step}); break;
        case Qt::Key_Down: panBy({0, step}); break;
        case Qt::Key_Plus:
        case Qt::Key_Equal: zoomBy(1.4); break;
        case Qt::Key_Minus: zoomBy(1 / 1.4); break;
        default: PlanView::keyPressEvent(event);
        }
    }

private:
    /// No further than the player has been, so that they cannot lose the map.
    void panBy(QPointF pixels)
    {
        const QPointF wanted =
            shownArea().center() + pixels * shownArea().width() / inside().width();
        const auto within = [this](double value, double Vec2::* axis) {
            const auto [least, most] = std::ranges::minmax(m_trail, {}, axis);
            return std::clamp(value, least.*axis, most.*axis);
        };
        m_pan = QPointF(within(wanted.x(), &Vec2::x), within(wanted.y(), &Vec2::y)) -
                PlanView::shownArea().center();
        update();
    }

    const std::vector<Vec2>& m_trail;
    QPointF m_pan;
    double m_zoom = 1;
    QPointF m_lastPointer;
};

} // namespace

MapPanel::MapPanel(const MazeGame& game) : Panel(4000, 4000)
{
    content().addWidget(look::label(look::Text::Title, LIVE_TR("Large map")));
    auto* map = new PannedMap(game);
    setLiveAccessibleName(map, LIVE_TR("Map"));
    content().addWidget(map, 1);

    auto* row = new QHBoxLayout;
    row->addWidget(
        look::label(look::Text::Note,
                    LIVE_TR("Drag, or use the arrows. A dot is a way that you have not taken.")),
        1);
    for (const auto& [sign, name, factor] :
         {std::tuple("−", LIVE_TR("Zoom out"), 1 / 1.4), {"+", LIVE_TR("Zoom in"), 1.4}}) {
        MenuButton* button =
            MenuButton::create(fixedText(sign), map, [map, by = factor] { map->zoomBy(by); });
        setLiveAccessibleName(button, name);
        row->addWidget(button);
    }
    row->addWidget(MenuButton::create(LIVE_TR("Resume"), this, &Panel::backRequested,
                                      MenuButton::Weight::Primary));
    content().addLayout(row);
    setFocusProxy(map);
}

} // namespace raymaze
