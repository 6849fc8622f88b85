#pragma once

#include "app/devices/input/Pointer.h"
#include "app/devices/input/StepSteering.h"
#include "app/profile/settings/Actions.h"
#include "core/maze/Square.h"
#include "core/world/Command.h"

#include <optional>

namespace raymaze {

class Controls;
class Settings;
class TouchControls;
struct World;

/// Whoever steers a game.
class CommandSource {
public:
    virtual ~CommandSource() = default;

    /// For the next tick.
    virtual Command nextCommand(const World& world) = 0;
    /// Forgets what was asked for, because the game stood still or has put the player elsewhere.
    virtual void reset() {}
    /// The square that a player who moves by steps is on, or is on the way to.
    virtual std::optional<Square> steppedTo() const { return std::nullopt; }

    /// How far the view should be turned from the heading of the last tick, in Angle's units,
    /// when a share of the time to the next has passed.
    virtual double viewLead(double /*shareOfTick*/) { return 0; }
};

/// Makes commands of what the player does over one view, with any device.
class Steering : public CommandSource {
public:
    /// Gives the view its touch controls, which the view has to keep as large as itself.
    Steering(Controls& controls, QWidget* view);

    Pointer& pointer() { return m_pointer; }
    TouchControls& touch() const { return *m_touch; }
    const StepSteering& steps() const { return m_steps; }
    /// Takes hold of the mouse, as far as the settings and the device in use allow.
    void engagePointer();
    /// Where the view from above shows the player. Nothing in the first person.
    void setPlayerOnScreen(std::optional<QPointF> place) { m_playerOnScreen = place; }

    void reset() override;
    Command nextCommand(const World& world) override;
    std::optional<Square> steppedTo() const override { return m_steps.square(); }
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
    double m_pendingTurn = 0; ///< asked for but not yet in a command, fractions included
    double m_steadyTurn = 0;  ///< the last command's share from keys, stick and edges
    int m_ticksTurning = 0;
    int m_ticksAtEdge = 0;
    bool m_wasFirePressed = false;
    bool m_isFireLatched = false;
};

} // namespace raymaze
