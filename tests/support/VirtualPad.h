#pragma once

#include "app/devices/input/Gamepad.h"

#ifdef RAYMAZE_HAS_SDL2
#include "app/devices/input/SdlGamepads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

namespace raymaze::test {

/// One of SDL's virtual joysticks. In a build without SDL it works the Gamepad itself.
class VirtualPad {
public:
    void set(PadButton button, bool isDown)
    {
        change(button, isDown);
        QCoreApplication::processEvents();
    }

    /// No events come between, or a slow one would let the button repeat.
    void tap(PadButton button)
    {
        change(button, true);
        set(button, false);
    }

#ifdef RAYMAZE_HAS_SDL2
    explicit VirtualPad(Gamepad& gamepad) : m_source(gamepad) { plugIn(); }

    void plugIn()
    {
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        m_joystick = SDL_JoystickOpen(m_index);
        set(PadButton::LeftTrigger, false);
        set(PadButton::RightTrigger, false);
    }

    void unplug()
    {
        SDL_JoystickDetachVirtual(m_index);
        m_source.poll();
    }

    void push(Gamepad::Stick stick, Vec2 raw)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, 2 * int(stick),
                                   Sint16(raw.x * SDL_JOYSTICK_AXIS_MAX));
        SDL_JoystickSetVirtualAxis(m_joystick, 2 * int(stick) + 1,
                                   Sint16(raw.y * SDL_JOYSTICK_AXIS_MAX));
        m_source.poll();
    }

    void change(PadButton button, bool isDown)
    {
        constexpr std::array<int, allPadButtons.size()> sdlButtons{0,  1,  2, 3, 4,  6,  9,  10,
                                                                   -1, -1, 7, 8, 11, 12, 13, 14};
        if (button == PadButton::LeftTrigger || button == PadButton::RightTrigger)
            SDL_JoystickSetVirtualAxis(m_joystick,
                                       button == PadButton::LeftTrigger
                                           ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                           : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                                       isDown ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
        else
            SDL_JoystickSetVirtualButton(m_joystick, sdlButtons[int(button)], isDown ? 1 : 0);
        m_source.poll();
    }

private:
    SdlGamepads m_source;
    int m_index = 0;
    SDL_Joystick* m_joystick = nullptr;
#else
    explicit VirtualPad(Gamepad& gamepad) : m_gamepad(gamepad) {}

    void plugIn() {}
    void unplug() { m_gamepad.unplug(); }
    void push(Gamepad::Stick stick, Vec2 raw) { m_gamepad.setStick(stick, raw); }

    void change(PadButton button, bool isDown) { m_gamepad.setButton(button, isDown); }

private:
    Gamepad& m_gamepad;
#endif
};

} // namespace raymaze::test
