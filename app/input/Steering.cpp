#include "app/input/Steering.h"

#include "app/input/Keyboard.h"
#include "app/input/Pointer.h"
#include "app/settings/Settings.h"
#include "core/base/Angle.h"

namespace raymaze {
namespace {

constexpr double degreesPerPixel = 90.0 / 1000;
constexpr double edgeDegreesPerSecond = 150;
constexpr int ticksToFullTurnSpeed = 12;

double unitsPerTick(double degreesPerSecond)
{
    return degreesPerSecond * Angle::unitsPerDegree / ticksPerSecond;
}

int axis(Keyboard& keyboard, Action negative, Action positive)
{
    return int(keyboard.poll(positive)) - int(keyboard.poll(negative));
}

} // namespace

Steering::Steering(const Settings& settings, Keyboard& keyboard, Pointer& pointer)
    : m_settings(settings), m_keyboard(keyboard), m_pointer(pointer)
{}

void Steering::reset()
{
    m_keyboard.forgetTaps();
    m_owedTurn = 0;
    m_steadyTurn = 0;
    m_ticksTurning = 0;
}

void Steering::takeMouseMotion()
{
    m_owedTurn += m_pointer.takeMotion() * degreesPerPixel * Angle::unitsPerDegree *
                  m_settings.factor(Setting::MouseSensitivity);
}

// Turning gathers speed, so that a tap is a small step.
double Steering::keyTurn()
{
    const int side = axis(m_keyboard, Action::TurnLeft, Action::TurnRight);
    m_ticksTurning = side == 0 ? 0 : std::min(m_ticksTurning + 1, ticksToFullTurnSpeed);
    return side * unitsPerTick(m_settings.value(Setting::TurnSpeed)) * m_ticksTurning /
           ticksToFullTurnSpeed;
}

Command Steering::nextCommand()
{
    takeMouseMotion();
    m_steadyTurn = keyTurn() + m_pointer.edgePush() * unitsPerTick(edgeDegreesPerSecond);
    m_owedTurn += m_steadyTurn;
    const double turn =
        std::clamp<double>(std::round(m_owedTurn), -Command::maxTurn, Command::maxTurn);
    m_owedTurn -= turn;
    const bool isKeyFiring = m_keyboard.poll(Action::Fire);
    const bool isButtonFiring = m_pointer.pollButton();
    return {.forward =
                std::int8_t(Command::fullSpeed * axis(m_keyboard, Action::Back, Action::Forward)),
            .right = std::int8_t(Command::fullSpeed *
                                 axis(m_keyboard, Action::StepLeft, Action::StepRight)),
            .turn = std::int16_t(turn),
            .fire = isKeyFiring || isButtonFiring};
}

// The mouse shows ahead of the ticks. Steady turning is interpolated between them, like walking.
double Steering::viewLead(double shareOfTick)
{
    takeMouseMotion();
    return m_owedTurn - (1 - shareOfTick) * m_steadyTurn;
}

} // namespace raymaze
