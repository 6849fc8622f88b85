#pragma once

#include "app/actions/Actions.h"
#include "app/input/CommandSource.h"
#include "app/input/Pointer.h"

namespace raymaze {

class Controls;
class Settings;
class TouchControls;

/// Makes commands of what the player does over one view, with any device.
class Steering : public CommandSource {
public:
    /// Gives the view its touch controls, which the view has to keep as large as itself.
    Steering(Controls& controls, QWidget* view);

    Pointer& pointer() { return m_pointer; }
    TouchControls& touch() const { return *m_touch; }
    /// Takes hold of the mouse, as far as the settings and the device in use allow.
    void engagePointer();
    /// Forgets what was done while no game ran.
    void reset();

    Command nextCommand() override;
    double viewLead(double shareOfTick) override;

private:
    int axis(Action negative, Action positive);
    void takeMotion();
    double smoothTurn(int keys, double stick);
    double edgeTurn();
    double snapTurn(double push);
    bool wantsToFire();

    Controls& m_controls;
    const Settings& m_settings;
    Pointer m_pointer;
    TouchControls* m_touch;
    double m_owedTurn = 0;   ///< asked for but not yet in a command, fractions included
    double m_steadyTurn = 0; ///< the last command's share from keys, stick and edges
    int m_ticksTurning = 0;
    int m_ticksAtEdge = 0;
    bool m_wasFirePressed = false;
    bool m_isFireLatched = false;
};

} // namespace raymaze
