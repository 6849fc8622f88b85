#include "app/input/Steering.h"

#include "app/input/Controls.h"
#include "app/input/TouchControls.h"
#include "app/settings/Settings.h"
#include "core/base/Angle.h"

#include <algorithm>
#include <cmath>

namespace raymaze {
namespace {

constexpr double degreesPerPixel = 90.0 / 1000;
constexpr double degreesPerDraggedPixel = 90.0 / 300;
constexpr double edgeDegreesPerSecond = 150;
constexpr int ticksToFullEdgeSpeed = ticksPerSecond * 3 / 5;
constexpr int ticksToFullTurnSpeed = 12;
constexpr int snapDegrees = 30;
// Under three a second, the limit for flashes.
constexpr int ticksBetweenSnaps = ticksPerSecond * 2 / 5;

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
{}

void Steering::engagePointer()
{
    using enum Pointer::Capture;
    if (!m_settings.isOn(Setting::CaptureMouse))
        m_pointer.engage(Never);
    else if (m_controls.device() == Controls::Device::Touch)
        m_pointer.engage(OnClick);
    else
        m_pointer.engage(AtOnce);
}

void Steering::reset()
{
    m_controls.forgetTaps();
    m_owedTurn = 0;
    m_steadyTurn = 0;
    m_ticksTurning = 0;
    m_ticksAtEdge = 0;
    m_isFireLatched = false;
}

int Steering::axis(Action negative, Action positive)
{
    return int(m_controls.poll(positive)) - int(m_controls.poll(negative));
}

void Steering::takeMotion()
{
    m_owedTurn += Angle::unitsPerDegree * (m_pointer.takeMotion() * degreesPerPixel *
                                               m_settings.factor(Setting::MouseSensitivity) +
                                           m_touch->takeDrag() * degreesPerDraggedPixel *
                                               m_settings.factor(Setting::DragSensitivity));
}

// Keys gather speed, so that a tap is a small step. The stick is gentle near its middle, for
// aiming.
double Steering::smoothTurn(int keys, double stick)
{
    m_ticksTurning = keys == 0 ? 0 : std::min(m_ticksTurning + 1, ticksToFullTurnSpeed);
    const double push =
        double(keys * m_ticksTurning) / ticksToFullTurnSpeed + stick * std::abs(stick);
    return std::clamp(push, -1.0, 1.0) * unitsPerTick(m_settings.value(Setting::TurnSpeed)) +
           edgeTurn();
}

// It gathers speed more slowly than a key, because the pointer often touches the edge by chance.
double Steering::edgeTurn()
{
    const double push = m_pointer.edgePush();
    m_ticksAtEdge = push == 0 ? 0 : std::min(m_ticksAtEdge + 1, ticksToFullEdgeSpeed);
    return push * m_ticksAtEdge / ticksToFullEdgeSpeed * unitsPerTick(edgeDegreesPerSecond);
}

double Steering::snapTurn(double push)
{
    if (std::abs(push) < (m_ticksTurning > 0 ? 0.3 : 0.6)) {
        m_ticksTurning = 0;
        return 0;
    }
    const bool isDue = m_ticksTurning % ticksBetweenSnaps == 0;
    ++m_ticksTurning;
    return isDue ? std::copysign(snapDegrees * Angle::unitsPerDegree, push) : 0;
}

bool Steering::wantsToFire()
{
    const std::array sources{m_controls.poll(Action::Fire), m_pointer.pollButton(),
                             m_touch->pollFire()};
    const bool isPressed = std::ranges::count(sources, true) > 0;
    if (isPressed && !m_wasFirePressed)
        m_isFireLatched = !m_isFireLatched;
    m_wasFirePressed = isPressed;
    return m_settings.choice<FireMode>(Setting::FireMode) == FireMode::Toggle ? m_isFireLatched
                                                                              : isPressed;
}

Command Steering::nextCommand()
{
    const Gamepad& pad = m_controls.gamepad();
    takeMotion();
    const int turnKeys = axis(Action::TurnLeft, Action::TurnRight);
    const double turnStick = pad.stick(Gamepad::Stick::Right).x;
    const bool snaps = m_settings.isOn(Setting::SnapTurning);
    m_steadyTurn = snaps ? 0 : smoothTurn(turnKeys, turnStick);
    m_owedTurn += snaps ? snapTurn(turnKeys + turnStick + m_pointer.edgePush()) : m_steadyTurn;
    const double turn =
        std::clamp<double>(std::round(m_owedTurn), -Command::maxTurn, Command::maxTurn);
    m_owedTurn -= turn;

    const Vec2 sticks = pad.stick(Gamepad::Stick::Left) + m_touch->stick();
    return {.forward = commandSpeed(axis(Action::Back, Action::Forward) - sticks.y),
            .right = commandSpeed(axis(Action::StepLeft, Action::StepRight) + sticks.x),
            .turn = std::int16_t(turn),
            .fire = wantsToFire()};
}

// The mouse shows ahead of the ticks. Steady turning is interpolated between them, like walking.
double Steering::viewLead(double shareOfTick)
{
    takeMotion();
    return m_owedTurn - (1 - shareOfTick) * m_steadyTurn;
}

} // namespace raymaze
