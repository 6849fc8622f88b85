#pragma once

#include "app/actions/PadButton.h"
#include "core/base/Vec2.h"

#include <QTimer>

#include <bitset>
#include <optional>

namespace raymaze {

/// The sticks and buttons of whichever gamepads are plugged in, as if they were one.
class Gamepad : public QObject {
    Q_OBJECT

public:
    enum class Stick { Left, Right };

    Gamepad();

    /// Each axis from -1 to 1, to the right and down.
    void setStick(Stick stick, Vec2 raw);
    void setButton(PadButton button, bool isDown);
    void unplug();

    /// Nothing inside the dead zone, and from there evenly up to a length of 1.
    Vec2 stick(Stick stick) const { return m_sticks[int(stick)]; }
    /// Whether the button is down, or was tapped since the last call.
    bool poll(PadButton button);
    void forgetTaps() { m_tapped.reset(); }

signals:
    void pressed(raymaze::PadButton button);
    /// A direction is being held.
    void repeated(raymaze::PadButton direction);
    void used();
    void unplugged();

private:
    void steer(std::optional<PadButton> direction);

    std::array<Vec2, 2> m_sticks;
    std::bitset<padButtonCount> m_down;
    std::bitset<padButtonCount> m_tapped;
    std::optional<PadButton> m_stickDirection;
    PadButton m_repeating = PadButton::Up;
    QTimer m_repeatTimer;
};

} // namespace raymaze
