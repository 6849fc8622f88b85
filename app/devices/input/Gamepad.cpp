#include "app/devices/input/Gamepad.h"

#include "app/profile/settings/Settings.h"

#include <algorithm>
#include <cmath>

namespace raymaze {
namespace {

constexpr double deadZone = 0.2;
// The two thresholds differ, so that a stick that trembles near one counts as a single push.
constexpr double pushedBeyond = 0.55;
constexpr double releasedWithin = 0.3;

PadButton directionOfPush(Vec2 push)
{
    if (std::abs(push.x) > std::abs(push.y))
        return push.x > 0 ? PadButton::Right : PadButton::Left;
    return push.y > 0 ? PadButton::Down : PadButton::Up;
}

} // namespace

Gamepad::Gamepad()
{
    m_repeatTimer.callOnTimeout(this, [this] {
        m_repeatTimer.start(std::chrono::milliseconds(100));
        emit repeated(m_repeating);
    });
}

void Gamepad::setLayout(const StickLayout& layout)
{
    if (layout.isSwapped != m_layout.isSwapped)
        centreSticks();
    m_layout = layout;
}

void Gamepad::centreSticks()
{
    m_sticks = {};
    m_pushes = {};
    m_repeatTimer.stop();
}

Vec2 Gamepad::stick(Use use) const
{
    const Vec2 signs = m_layout.signs[int(use)];
    return {m_sticks[int(use)].x * signs.x, m_sticks[int(use)].y * signs.y};
}

// Inversion is left to stick(), because menus and boards follow the real direction of a push.
void Gamepad::setStick(Stick stick, Vec2 raw)
{
    const Use use = (stick == Stick::Left) != m_layout.isSwapped ? Use::Walking : Use::Turning;
    const double push = std::min((length(raw) - deadZone) / (1 - deadZone), 1.0);
    m_sticks[int(use)] = push > 0 ? raw * (push / length(raw)) : Vec2();
    if (push > 0)
        emit used();

    std::optional<PadButton>& direction = m_pushes[int(use)];
    if (direction ? push > releasedWithin : push < pushedBeyond)
        return;
    direction = direction ? std::nullopt : std::optional(directionOfPush(raw));
    if (use == Use::Walking)
        holdDirection(direction);
    else if (direction)
        emit flicked(*direction);
}

void Gamepad::setButton(PadButton button, bool isDown)
{
    if (m_down[int(button)] == isDown)
        return;
    m_down[int(button)] = isDown;
    if (isDown) {
        m_tapped.set(int(button));
        emit used();
    }
    if (isDirection(button))
        holdDirection(isDown ? std::optional(button) : std::nullopt);
    else if (isDown)
        emit pressed(button);
}

void Gamepad::holdDirection(std::optional<PadButton> direction)
{
    m_repeatTimer.stop();
    if (!direction)
        return;
    m_repeating = *direction;
    m_repeatTimer.start(std::chrono::milliseconds(400));
    emit pressed(*direction);
}

void Gamepad::unplug()
{
    centreSticks();
    m_down.reset();
    m_tapped.reset();
    emit unplugged();
}

bool Gamepad::poll(PadButton button)
{
    const bool isPressed = m_tapped[int(button)] || m_down[int(button)];
    m_tapped.reset(int(button));
    return isPressed;
}

QString PadNames::of(Action action, const Settings& settings)
{
    const auto stickName = [&settings](bool walks) {
        return walks != settings.isOn(Setting::SwapSticks) ? tr("Left stick") : tr("Right stick");
    };

    if (const std::optional<PadButton> button = settings.bindings().button(action))
        return isDirection(*button) ? stickName(true) : labelOf(*button);
    if (action == Action::Pause)
        return labelOf(PadButton::Start);
    if (action == Action::TurnLeft || action == Action::TurnRight || action >= Action::ReviewUp)
        return stickName(false);
    return {};
}

} // namespace raymaze
