#pragma once

#include "app/profile/settings/Actions.h"
#include "core/base/Geometry.h"

#include <QCoreApplication>
#include <QTimer>

#include <bitset>
#include <optional>

namespace raymaze {

class Settings;

/// The sticks and buttons of whichever gamepads are plugged in, as if they were one.
class Gamepad : public QObject {
    Q_OBJECT

public:
    enum class Stick { Left, Right };
    enum class Use { Walking, Turning };
    struct StickLayout {
        bool isSwapped = false;
        /// The factor for each axis, indexed by Use. It is -1 for an axis that is inverted.
        std::array<Vec2, 2> signs{{{1, 1}, {1, 1}}};
    };

    Gamepad();

    void setLayout(const StickLayout& layout);
    /// Sets a stick's position. Each axis runs from -1 to 1, to the right and down.
    void setStick(Stick stick, Vec2 raw);
    void setButton(PadButton button, bool isDown);
    void unplug();

    /// Returns a stick's push: zero inside the dead zone, and from there rising evenly to a length
    /// of 1.
    Vec2 stick(Use use) const;
    bool isDown(PadButton button) const { return m_down[int(button)]; }
    /// Returns whether the button is down, or was tapped since the last call.
    bool poll(PadButton button);
    void forgetTaps() { m_tapped.reset(); }

signals:
    void pressed(raymaze::PadButton button);
    /// Sent again and again while a direction is held.
    void repeated(raymaze::PadButton direction);
    /// The turning stick has been pushed in that direction.
    void flicked(raymaze::PadButton direction);
    /// A button has been pressed, or a stick has moved outside its dead zone.
    void used();
    void unplugged();

private:
    void centreSticks();
    /// Reports a direction as pressed and starts repeating it, or stops if there is none.
    void holdDirection(std::optional<PadButton> direction);

    StickLayout m_layout;
    std::array<Vec2, 2> m_sticks; ///< indexed by Use
    std::bitset<allPadButtons.size()> m_down;
    std::bitset<allPadButtons.size()> m_tapped;
    std::array<std::optional<PadButton>, 2> m_pushes; ///< indexed by Use
    PadButton m_repeating = PadButton::Up;
    QTimer m_repeatTimer;
};

/// What the gamepad's buttons and sticks are called in prompts.
class PadNames {
    Q_DECLARE_TR_FUNCTIONS(PadNames)

public:
    /// Names the button or stick that the player has bound to the action. Empty if there is none.
    static QString of(Action action, const Settings& settings);
};

} // namespace raymaze
