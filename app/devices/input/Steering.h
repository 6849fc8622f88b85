#pragma once

#include "app/devices/input/Pointer.h"
#include "app/devices/input/StepSteering.h"
#include "app/profile/settings/Actions.h"
#include "core/base/Square.h"
#include "core/world/Command.h"

#include <optional>

namespace raymaze {

class Controls;
class Settings;
class TouchControls;
struct World;

/// Supplies the commands that steer a game, one for each tick.
class CommandSource {
public:
    virtual ~CommandSource() = default;

    virtual Command nextCommand(const World& world) = 0;
    /// Drops all pending input, because the game was paused or has put the player elsewhere.
    virtual void reset() {}
    /// Returns nothing unless the player moves by steps.
    virtual std::optional<Stance> stance() const { return std::nullopt; }
    /// Checks whether the player chose a heading in the last command. Otherwise its turn only
    /// follows from their stance or their walk.
    virtual bool hasTurnedByHand() const { return false; }

    /// Returns how far the view should be turned from the heading of the last tick, in Angle's
    /// units, when that share of the time to the next tick has passed.
    virtual double viewLead(double /*shareOfTick*/) { return 0; }
};

/// Turns what the player does over one view, with any device, into commands.
class Steering : public CommandSource {
public:
    /// Adds touch controls to the view. The view has to keep them as large as itself.
    Steering(Controls& controls, QWidget* view);

    Pointer& pointer() { return m_pointer; }
    TouchControls& touch() const { return *m_touch; }
    const StepSteering& steps() const { return m_steps; }
    /// Engages the mouse, and captures it if the settings and the device in use allow.
    void engagePointer();
    /// Sets where the view from above shows the player. In the first person there is no such place.
    void setPlayerOnScreen(std::optional<QPointF> place) { m_playerOnScreen = place; }

    void reset() override;
    Command nextCommand(const World& world) override;
    std::optional<Stance> stance() const override { return m_steps.stance(); }
    bool hasTurnedByHand() const override { return m_hasTurnedByHand; }
    double viewLead(double shareOfTick) override;

private:
    Command inFirstPerson(bool walksByMouse);
    Command fromAbove(Angle heading, bool walksByMouse, bool firesByKey);
    Command bySteps(const World& world, bool walksByMouse, bool firesByMouse);

    int axis(Action negative, Action positive);
    Vec2 walkingSticks() const;
    bool mouseTurns() const;
    double edgePush() const;
    std::optional<Angle> headingToPointer() const;
    void takeMotion();
    double smoothTurn(int keys, double stick);
    double edgeTurn();
    double snapTurn(double push);
    bool wantsToFire(bool isPressed);

    Controls& m_controls;
    const Settings& m_settings;
    Pointer m_pointer;
    TouchControls* m_touch;
    StepSteering m_steps;
    std::optional<QPointF> m_playerOnScreen;
    double m_pendingTurn = 0; ///< turning that is not yet in a command, fractions included
    double m_steadyTurn = 0;  ///< the part of the last turn that came from keys, stick and edges
    int m_ticksTurning = 0;
    int m_ticksAtEdge = 0;
    bool m_hasTurnedByHand = false;
    bool m_wasFirePressed = false;
    bool m_isFireLatched = false;
};

} // namespace raymaze
