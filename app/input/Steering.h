#pragma once

#include "app/input/CommandSource.h"

namespace raymaze {

class Keyboard;
class Pointer;
class Settings;

/// Makes commands of what the player does with the keyboard and the mouse.
class Steering : public CommandSource {
public:
    Steering(const Settings& settings, Keyboard& keyboard, Pointer& pointer);

    /// Forgets what was done while no game ran.
    void reset();

    Command nextCommand() override;
    double viewLead(double shareOfTick) override;

private:
    void takeMouseMotion();
    double keyTurn();

    const Settings& m_settings;
    Keyboard& m_keyboard;
    Pointer& m_pointer;
    double m_owedTurn = 0;   ///< asked for but not yet in a command, fractions included
    double m_steadyTurn = 0; ///< the last command's share from keys and edges
    int m_ticksTurning = 0;
};

} // namespace raymaze
