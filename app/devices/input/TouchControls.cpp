#include "app/devices/input/TouchControls.h"

#include "app/devices/input/Controls.h"
#include "app/widgets/Look.h"
#include "render/art/Painting.h"
#include "render/widgets/LiveWidgets.h"
#include "render/widgets/Restyle.h"

#include <QPainter>
#include <QPainterPath>
#include <QTouchEvent>

namespace raymaze {
namespace {

/// Returns the lines of a button's icon, with coordinates from about -1 to 1.
QPainterPath iconPathOf(Action action)
{
    QPainterPath icon;
    if (action == Action::Pause) {
        for (const double x : {-0.4, 0.4})
            icon.addPolygon(QPolygonF{QPointF(x, -0.8), QPointF(x, 0.8)});
    } else if (action == Action::Hint) {
        // A light bulb.
        icon.moveTo(-0.3, 0.55);
        icon.arcTo(-0.72, -1.05, 1.44, 1.44, 235, -290);
        icon.lineTo(0.3, 0.55);
        icon.closeSubpath();
        icon.addPolygon(QPolygonF{QPointF(-0.2, 0.95), QPointF(0.2, 0.95)});
    } else if (action == Action::NextWeapon) {
        for (const double way : {-1.0, 1.0}) {
            icon.addPolygon(QPolygonF{QPointF(-0.9, -0.45) * way, QPointF(0.85, -0.45) * way});
            icon.addPolygon(QPolygonF{QPointF(0.45, -0.85) * way, QPointF(0.9, -0.45) * way,
                                      QPointF(0.45, -0.05) * way});
        }
    } else if (action == Action::Dash) {
        for (const double x : {-0.85, -0.25, 0.35})
            icon.addPolygon(QPolygonF{{x, -0.65}, {x + 0.55, 0}, {x, 0.65}});
    } else if (action == Action::Map) {
        icon.addPolygon({{{-0.35, -0.9},
                          {-1, -0.6},
                          {-1, 0.9},
                          {-0.35, 0.6},
                          {-0.35, -0.9},
                          {0.35, -0.6},
                          {0.35, 0.9},
                          {-0.35, 0.6}}});
        icon.addPolygon({{{0.35, -0.6}, {1, -0.9}, {1, 0.6}, {0.35, 0.9}}});
    } else {
        for (int quarter = 0; quarter < 4; ++quarter)
            icon.addPolygon(QTransform()
                                .rotate(90 * quarter)
                                .map(QPolygonF{{0.35, 0.85}, {0.85, 0.85}, {0.85, 0.35}}));
    }
    return icon;
}

/// Checks whether a button belongs to the fight, and so lies under the right thumb.
bool isAtThumb(Action action)
{
    return action == Action::Fire || action == Action::NextWeapon || action == Action::Dash;
}

constexpr double stickReach = 52;
constexpr double thumbRadius = 24;
constexpr double stickDeadZone = 0.12;

} // namespace

TouchButton::TouchButton(Action action, QWidget* parent) : QAbstractButton(parent), m_action(action)
{
    setLiveAccessibleName(this, [action] { return actionName(action); });
    setFocusPolicy(Qt::NoFocus);
    followLook(this, [this] {
        const int side = look::scaled(m_action == Action::Fire ? 88 : 44);
        setFixedSize(side, side);
    });
}

void TouchButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look::hud().muted, 1.5));
    painter.setBrush(isDown() ? look::hud().hover : look::slate().plate);
    painter.drawEllipse(QRectF(rect()).adjusted(1, 1, -1, -1));
    if (m_action == Action::Fire) {
        QFont letters = look::font(look::Text::Body);
        letters.setBold(true);
        letters.setCapitalization(QFont::AllUppercase);
        painter.setFont(letters);
        painter.setPen(look::text);
        painter.drawText(rect(), Qt::AlignCenter, accessibleName());
        return;
    }
    painter.translate(QRectF(rect()).center());
    painter.scale(width() * 0.23, width() * 0.23);
    painter.strokePath(iconPathOf(m_action),
                       roundPen(look::text, m_action == Action::Pause ? 0.36 : 0.2));
}

TouchControls::TouchControls(Controls& controls, QWidget* parent)
    : QWidget(parent), m_controls(controls)
{
    setLiveAccessibleName(this, LIVE_TR("Touch controls"));
    setAttribute(Qt::WA_AcceptTouchEvents);
    connect(&controls, &Controls::deviceChanged, this, [this] { setWanted(m_isWanted); });
    afterRestyle(this, [this] { placeFightButtons(); });
    hide();
}

void TouchControls::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    setVisible(isWanted && m_controls.device() == Controls::Device::Touch);
}

void TouchControls::setButtons(const std::vector<Action>& actions)
{
    releaseAll();
    qDeleteAll(m_buttons);
    m_buttons.clear();
    for (const Action action : actions) {
        auto* button = m_buttons.emplace_back(new TouchButton(action, this));
        // Qt makes mouse events of the first finger only, so this widget handles every touch
        // itself.
        button->setAttribute(Qt::WA_TransparentForMouseEvents);
        button->show();
        if (action == Action::Fire)
            connect(button, &TouchButton::pressed, this, [this] { m_wasFireTapped = true; });
        else if (isAtThumb(action))
            connect(button, &TouchButton::pressed, this,
                    [this, action] { emit m_controls.pressed(action); });
        else
            connect(button, &TouchButton::clicked, this,
                    [this, action] { emit m_controls.pressed(action); });
    }
    placeFightButtons();
}

QRect TouchControls::placeButtons(QPoint topRight)
{
    QRect row;
    for (TouchButton* button : m_buttons) {
        if (isAtThumb(button->action()))
            continue;
        button->move(topRight - QPoint(button->width(), 0));
        topRight.rx() -= button->width() + 8;
        row |= button->geometry();
    }
    return isHidden() ? QRect() : row;
}

void TouchControls::resizeEvent(QResizeEvent* /*event*/)
{
    placeFightButtons();
}

QRect TouchControls::placeFightButtons()
{
    const int margin = std::min(width(), height()) / 20;
    int right = width() - margin;
    QRect row;
    for (TouchButton* button : m_buttons) {
        if (!isAtThumb(button->action()))
            continue;
        button->move(right - button->width(), height() - button->height() - margin);
        right = button->x() - 10;
        row |= button->geometry();
    }
    return isHidden() ? QRect() : row;
}

Vec2 TouchControls::stick() const
{
    const QPointF offset = m_stick ? (m_stick->thumb - m_stick->centre) / stickReach : QPointF();
    const Vec2 push{offset.x(), offset.y()};
    return length(push) < stickDeadZone ? Vec2() : push;
}

double TouchControls::takeDrag()
{
    return std::exchange(m_drag, 0);
}

bool TouchControls::pollFire()
{
    const bool wasTapped = std::exchange(m_wasFireTapped, false);
    return wasTapped || std::ranges::any_of(m_buttons, [](const TouchButton* button) {
               return button->action() == Action::Fire && button->isDown();
           });
}

bool TouchControls::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::TouchCancel || type == QEvent::Hide)
        releaseAll();
    if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd)
        return QWidget::event(event);
    for (const QEventPoint& point : static_cast<QTouchEvent*>(event)->points()) {
        if (point.state() == QEventPoint::Pressed)
            press(point);
        move(point);
        if (point.state() == QEventPoint::Released)
            release(point);
    }
    return true;
}

void TouchControls::press(const QEventPoint& point)
{
    const QPointF place = point.position();
    const auto button = std::ranges::find_if(m_buttons, [place](const TouchButton* candidate) {
        return candidate->geometry().adjusted(-4, -4, 4, 4).contains(place.toPoint());
    });
    if (button != m_buttons.end()) {
        m_fingers[point.id()] = {place.x(), *button};
        (*button)->setDown(true);
        emit(*button)->pressed();
    } else if (2 * place.x() >= width()) {
        m_fingers[point.id()] = {place.x(), nullptr};
    } else if (!m_stick) {
        setStick(Stick{point.id(), place, place});
    }
}

void TouchControls::move(const QEventPoint& point)
{
    const QPointF place = point.position();
    if (m_stick && m_stick->finger == point.id()) {
        // A thumb that goes too far takes the stick with it, so that turning back acts at once.
        QLineF toCentre(place, m_stick->centre);
        if (toCentre.length() > stickReach)
            toCentre.setLength(stickReach);
        setStick(Stick{point.id(), toCentre.p2(), place});
    } else if (const auto found = m_fingers.find(point.id()); found != m_fingers.end()) {
        // The finger on Fire aims too.
        Finger& finger = found->second;
        if (!finger.button || finger.button->action() == Action::Fire)
            m_drag += place.x() - finger.x;
        finger.x = place.x();
    }
}

void TouchControls::release(const QEventPoint& point)
{
    if (m_stick && m_stick->finger == point.id())
        setStick(std::nullopt);
    const auto finger = m_fingers.extract(point.id());
    if (TouchButton* button = finger ? finger.mapped().button : nullptr) {
        button->setDown(false);
        if (button->geometry().adjusted(-12, -12, 12, 12).contains(point.position().toPoint()))
            emit button->clicked();
    }
}

void TouchControls::releaseAll()
{
    setStick(std::nullopt);
    m_fingers.clear();
    m_drag = 0;
    m_wasFireTapped = false;
    for (TouchButton* button : m_buttons)
        button->setDown(false);
}

void TouchControls::setStick(std::optional<Stick> stick)
{
    constexpr int reach = int(stickReach + thumbRadius) + 3;
    const std::optional<Stick> before = std::exchange(m_stick, stick);
    for (const auto& shown : {before, stick}) {
        if (shown)
            update(QRect(shown->centre.toPoint() - QPoint(reach, reach), QSize(reach, reach) * 2));
    }
}

void TouchControls::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_stick)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.6);
    painter.setPen(QPen(look::text, 2));
    painter.setBrush(look::hud().plate);
    painter.drawEllipse(m_stick->centre, stickReach, stickReach);
    painter.setBrush(look::text);
    painter.drawEllipse(m_stick->thumb, thumbRadius, thumbRadius);
}

} // namespace raymaze
