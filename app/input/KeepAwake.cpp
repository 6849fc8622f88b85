#include "app/input/KeepAwake.h"

#include "app/input/Gamepad.h"

namespace raymaze {

KeepAwake::KeepAwake(const Gamepad& gamepad, const Inhibit& inhibit,
                     std::chrono::milliseconds patience)
{
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(patience);
    m_idleTimer.callOnTimeout([this] { m_inhibitor.reset(); });
    QObject::connect(&gamepad, &Gamepad::used, &m_idleTimer, [this, inhibit] {
        if (!m_inhibitor)
            m_inhibitor = inhibit();
        m_idleTimer.start();
    });
}

} // namespace raymaze
