#include "app/devices/input/SdlGamepads.h"

#include "app/devices/input/Gamepad.h"

#define SDL_MAIN_HANDLED
#include <map>

#include <SDL.h>

namespace raymaze {
namespace {

using namespace std::chrono_literals;

std::optional<PadButton> padButtonOf(int button)
{
    static const std::map<int, PadButton> buttons{
        {SDL_CONTROLLER_BUTTON_A, PadButton::A},
        {SDL_CONTROLLER_BUTTON_B, PadButton::B},
        {SDL_CONTROLLER_BUTTON_X, PadButton::X},
        {SDL_CONTROLLER_BUTTON_Y, PadButton::Y},
        {SDL_CONTROLLER_BUTTON_BACK, PadButton::Back},
        {SDL_CONTROLLER_BUTTON_START, PadButton::Start},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::LeftBumper},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::RightBumper},
        {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::LeftStick},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::RightStick},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::Up},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::Down},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::Left},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::Right}};
    const auto found = buttons.find(button);
    return found != buttons.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

SdlGamepads::SdlGamepads(Gamepad& gamepad) : m_gamepad(gamepad)
{
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window here, and so never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // On Windows, raw input would compete with the mouse capture for its messages.
    SDL_SetHint("SDL_JOYSTICK_RAWINPUT", "0");
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0) {
        qWarning("Gamepads will not work: %s", SDL_GetError());
        return;
    }
    // The call is queued, or the timer would stand still inside a dialog that a button has opened.
    m_timer.callOnTimeout(&m_timer, [this] { poll(); }, Qt::QueuedConnection);
    m_timer.start(0);
}

SdlGamepads::~SdlGamepads()
{
    SDL_Quit();
}

void SdlGamepads::poll()
{
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            m_padCount += SDL_GameControllerOpen(event.cdevice.which) ? 1 : 0;
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.cdevice.which);
            m_padCount -= pad ? 1 : 0;
            SDL_GameControllerClose(pad);
            m_sticks = {};
            m_gamepad.unplug();
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            moveAxis(event.caxis.axis, double(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            if (const auto button = padButtonOf(event.cbutton.button))
                m_gamepad.setButton(*button, event.type == SDL_CONTROLLERBUTTONDOWN);
        }
    }
    m_timer.setInterval(m_padCount > 0 ? 8ms : 500ms);
}

void SdlGamepads::moveAxis(int axis, double value)
{
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const PadButton trigger = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::LeftTrigger
                                                                          : PadButton::RightTrigger;
        m_gamepad.setButton(trigger, value > (m_gamepad.isDown(trigger) ? 0.2 : 0.35));
    } else if (axis >= SDL_CONTROLLER_AXIS_LEFTX && axis <= SDL_CONTROLLER_AXIS_RIGHTY) {
        Vec2& stick = m_sticks[axis / 2];
        if (axis % 2 == 0)
            stick.x = value;
        else
            stick.y = value;
        m_gamepad.setStick(Gamepad::Stick(axis / 2), stick);
    }
}

} // namespace raymaze
