#pragma once

#include "app/profile/settings/Actions.h"
#include "core/world/Command.h"
#include "core/world/Stepper.h"

#include <QObject>

#include <deque>
#include <map>
#include <optional>

namespace raymaze {

class Controls;

/// How often a held control repeats: under three times a second, the safe limit for flashes.
inline constexpr int ticksBetweenRepeats = ticksPerSecond * 2 / 5;

/// Returns whether a stick counts as pushed. The threshold for letting go is lower, so that a stick
/// that trembles near the border counts once.
constexpr bool isPushed(double push, bool wasPushed)
{
    return push >= (wasPushed ? 0.3 : 0.6);
}

/// Steers a player who moves by whole squares and quarter turns. Each press counts once, however
/// soon it follows the last, and a key that is held repeats.
class StepSteering : public QObject {
    Q_OBJECT

public:
    /// The input from sticks, touch and the mouse.
    struct Pushes {
        Vec2 walk; ///< to the right and back
        double turn = 0;
    };

    explicit StepSteering(Controls& controls);

    void reset();
    /// Queues a step or a turn.
    void ask(Action action);
    /// Turns the player to face that way at the next command.
    void face(Direction direction) { m_wantedFacing = direction; }
    Command nextCommand(const World& world, Pushes pushes);
    std::optional<Stance> stance() const;

signals:
    void hitWall();
    void leaned();

private:
    void pollAction(Action action, double push);
    void perform(const World& world, Action action);

    Controls& m_controls;
    std::optional<Stepper> m_stepper;
    std::optional<Direction> m_wantedFacing;
    std::deque<Action> m_queue;
    std::map<Action, int> m_ticksHeld;
};

} // namespace raymaze
