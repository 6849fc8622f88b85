#include "app/devices/input/Steering.h"

#include "app/devices/input/Controls.h"
#include "app/devices/input/TouchControls.h"
#include "app/profile/settings/Settings.h"
#include "core/base/Bearing.h"
#include "core/base/Geometry.h"
#include "core/world/World.h"

#include <algorithm>
#include <cmath>

namespace raymaze {
namespace {

constexpr double degreesPerPixel = 90.0 / 1000;
constexpr double degreesPerDraggedPixel = 90.0 / 300;
constexpr double edgeDegreesPerSecond = 150;
constexpr int ticksToFullEdgeSpeed = ticksPerSecond * 3 / 5;
constexpr int ticksToFullTurnSpeed = 12;
constexpr double degreesForAQuarterTurn = 30;

double unitsPerTick(double degreesPerSecond)
{
    return degreesPerSecond * Angle::unitsPerDegree / ticksPerSecond;
}

std::int8_t commandSpeed(double push)
{
    return std::int8_t(std::lround(Command::fullSpeed * std::clamp(push, -1.0, 1.0)));
}

} // namespace

Steering::Steering(Controls& controls, QWidget* view)
    : m_controls(controls)
    , m_settings(controls.settings())
    , m_pointer(view)
    , m_touch(new TouchControls(controls, view))
    , m_steps(controls)
{}

void Steering::engagePointer()
{
    Qt::MouseButtons bound;
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton})
        bound.setFlag(button, m_settings.bindings()
                                  .actionFor(KeyStroke::of(button), m_controls.keySet())
                                  .has_value());
    m_pointer.setBoundButtons(bound);

    using enum Pointer::Capture;
    if (!m_settings.isOn(Setting::CaptureMouse) || !mouseTurns())
        m_pointer.engage(Never);
    else if (m_controls.device() == Controls::Device::Touch)
        m_pointer.engage(OnClick);
    else
        m_pointer.engage(AtOnce);
}

void Steering::reset()
{
    m_controls.forgetTaps();
    m_steps.reset();
    m_pendingTurn = 0;
    m_steadyTurn = 0;
    m_ticksTurning = 0;
    m_ticksAtEdge = 0;
    m_isFireLatched = false;
}

int Steering::axis(Action negative, Action positive)
{
    return int(m_controls.poll(positive)) - int(m_controls.poll(negative));
}

Vec2 Steering::walkingSticks() const
{
    return m_controls.gamepad().stick(Gamepad::Use::Walking) + m_touch->stick();
}

bool Steering::mouseTurns() const
{
    return m_settings.isOn(Setting::MouseLook) && !m_playerOnScreen;
}

double Steering::edgePush() const
{
    return mouseTurns() ? m_pointer.edgePush() : 0;
}

std::optional<Angle> Steering::headingToPointer() const
{
    // If the pointer counted when it is nearer, the player would spin round it.
    constexpr double leastPixels = 12;
    const std::optional<QPointF> pointer = m_pointer.place();
    if (!pointer || !m_playerOnScreen)
        return std::nullopt;
    const Vec2 way{pointer->x() - m_playerOnScreen->x(), pointer->y() - m_playerOnScreen->y()};
    return length(way) >= leastPixels ? std::optional(headingOf(way)) : std::nullopt;
}

void Steering::takeMotion()
{
    const double pixels = m_pointer.takeMotion();
    m_pendingTurn += Angle::unitsPerDegree * ((mouseTurns() ? pixels : 0) * degreesPerPixel *
                                                  m_settings.factor(Setting::MouseSensitivity) +
                                              m_touch->takeDrag() * degreesPerDraggedPixel *
                                                  m_settings.factor(Setting::DragSensitivity));
}

/// Returns one tick's turn. Keys gather speed, so that a tap is a small step. The stick is gentle
/// near its middle, for aiming.
double Steering::smoothTurn(int keys, double stick)
{
    m_ticksTurning = keys == 0 ? 0 : std::min(m_ticksTurning + 1, ticksToFullTurnSpeed);
    const double push =
        double(keys * m_ticksTurning) / ticksToFullTurnSpeed + stick * std::abs(stick);
    return std::clamp(push, -1.0, 1.0) * unitsPerTick(m_settings.value(Setting::TurnSpeed)) +
           edgeTurn();
}

/// Returns one tick's turn from the pointer at the view's edge. It gathers speed more slowly than a
/// key does, because the pointer often touches the edge by chance.
double Steering::edgeTurn()
{
    const double push = edgePush();
    m_ticksAtEdge = push == 0 ? 0 : std::min(m_ticksAtEdge + 1, ticksToFullEdgeSpeed);
    return push * m_ticksAtEdge / ticksToFullEdgeSpeed * unitsPerTick(edgeDegreesPerSecond);
}

double Steering::snapTurn(double push)
{
    if (!isPushed(std::abs(push), m_ticksTurning > 0)) {
        m_ticksTurning = 0;
        return 0;
    }
    const bool isDue = m_ticksTurning % ticksBetweenRepeats == 0;
    ++m_ticksTurning;
    const int degrees = snapAngles.at(m_settings.value(Setting::SnapAngle));
    return isDue ? std::copysign(degrees * Angle::unitsPerDegree, push) : 0;
}

bool Steering::wantsToFire(bool isPressed)
{
    if (isPressed && !m_wasFirePressed)
        m_isFireLatched = !m_isFireLatched;
    m_wasFirePressed = isPressed;
    return m_settings.choice<FireMode>(Setting::FireMode) == FireMode::Toggle ? m_isFireLatched
                                                                              : isPressed;
}

Command Steering::nextCommand(const World& world)
{
    takeMotion();
    m_steadyTurn = 0;
    const bool firesByKey = m_controls.poll(Action::Fire);
    const bool hasGun = specOf(world.maze->mode).hasRobots;
    const bool isLeftPressed = m_pointer.poll(Qt::LeftButton);
    const bool firesByMouse = isLeftPressed && hasGun;
    const bool walksByMouse = m_pointer.poll(Qt::RightButton) || (isLeftPressed && !hasGun);
    const bool firesByTouch = m_touch->pollFire();

    Command command;
    if (m_settings.isOn(Setting::StepMovement))
        command = bySteps(world, walksByMouse, firesByMouse);
    else if (m_playerOnScreen)
        command = fromAbove(world.player.heading, walksByMouse, firesByKey);
    else
        command = inFirstPerson(walksByMouse);
    command.fire = wantsToFire(firesByKey || firesByMouse || firesByTouch);
    return command;
}

Command Steering::inFirstPerson(bool walksByMouse)
{
    const int turnKeys = axis(Action::TurnLeft, Action::TurnRight);
    const double turnStick = m_controls.gamepad().stick(Gamepad::Use::Turning).x;
    if (m_settings.isOn(Setting::SnapTurning)) {
        m_pendingTurn += snapTurn(turnKeys + turnStick + edgePush());
    } else {
        m_steadyTurn = smoothTurn(turnKeys, turnStick);
        m_pendingTurn += m_steadyTurn;
    }
    const double turn =
        std::clamp<double>(std::round(m_pendingTurn), -Command::maxTurn, Command::maxTurn);
    m_pendingTurn -= turn;
    m_hasTurnedByHand = turn != 0;

    const Vec2 sticks = walkingSticks();

    return {.forward =
                commandSpeed(axis(Action::Back, Action::Forward) + int(walksByMouse) - sticks.y),
            .right = commandSpeed(axis(Action::StepLeft, Action::StepRight) + sticks.x),
            .turn = std::int16_t(turn)};
}

/// Returns the command for the view from above, where up is north. The player faces where the
/// turning stick points, or else towards the pointer, or else the way that they walk.
Command Steering::fromAbove(Angle heading, bool walksByMouse, bool firesByKey)
{
    const int east =
        axis(Action::StepLeft, Action::StepRight) + axis(Action::TurnLeft, Action::TurnRight);
    Vec2 push = walkingSticks() +
                Vec2{double(std::clamp(east, -1, 1)), double(axis(Action::Forward, Action::Back))};
    const Vec2 aim = m_controls.gamepad().stick(Gamepad::Use::Turning);

    // A pointer that merely lies on the view must not aim for those who play without it.
    if (firesByKey || m_controls.poll(Action::NextTarget) ||
        m_controls.device() != Controls::Device::KeyboardAndMouse)
        m_pointer.forgetPlace();
    const bool mouseAims = walksByMouse || m_settings.isOn(Setting::MouseLook);
    const std::optional<Angle> toPointer = mouseAims ? headingToPointer() : std::nullopt;

    m_hasTurnedByHand = length(aim) > 0 || toPointer || int(m_pendingTurn) != 0;
    // A finger's drag still turns.
    Angle facing = heading.turned(int(m_pendingTurn));
    m_pendingTurn = 0;
    if (length(aim) > 0)
        facing = headingOf(aim);
    else if (toPointer)
        facing = *toPointer;
    else if (length(push) > 0)
        facing = headingOf(push);

    if (walksByMouse && toPointer)
        push += toPointer->direction();
    return walkingTowards(push / std::max(length(push), 1.0), heading, facing);
}

Command Steering::bySteps(const World& world, bool walksByMouse, bool firesByMouse)
{
    if (std::abs(m_pendingTurn) >= degreesForAQuarterTurn * Angle::unitsPerDegree) {
        m_steps.ask(m_pendingTurn < 0 ? Action::TurnLeft : Action::TurnRight);
        m_pendingTurn = 0;
    }

    if (const auto toPointer = headingToPointer(); toPointer && (walksByMouse || firesByMouse))
        m_steps.face(nearestDirection(*toPointer));
    const std::optional<Stance> before = stance();
    const Command command = m_steps.nextCommand(
        world, {.walk = walkingSticks() + Vec2{0, walksByMouse ? -1.0 : 0.0},
                .turn = m_controls.gamepad().stick(Gamepad::Use::Turning).x + edgePush()});
    m_hasTurnedByHand = before && before->facing != stance()->facing;
    return command;
}

// Mouse motion shows at once, before a tick has taken it. Steady turning is interpolated between
// ticks, like walking.
double Steering::viewLead(double shareOfTick)
{
    takeMotion();
    return m_pendingTurn - (1 - shareOfTick) * m_steadyTurn;
}

} // namespace raymaze
