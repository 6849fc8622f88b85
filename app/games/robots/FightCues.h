#pragma once

#include "app/games/maze/Listener.h"
#include "core/robots/RobotsState.h"

#include <QCoreApplication>

namespace raymaze {

/// What a player hears and reads of a fight.
class FightCues {
    Q_DECLARE_TR_FUNCTIONS(FightCues)

public:
    /// The events are those of the tick that has led to this state.
    static Cues of(const RobotsEvents& events, const RobotsState& state);

    /// Says what has to be done on a floor before its portal can be used.
    static QString errandsOn(const Maze& floor);

    /// Names a kind of robot so that the word "robot" is heard.
    static QString spokenName(RobotKind kind);
    static Cue sighting(const Robot& robot, const Player& player);
    /// Says at which robot the player now aims.
    static Cue aiming(const Robot& robot, const Player& player);

private:
    /// Returns the words for an event that a player who listens must not miss. Most have none.
    static LiveText speechOf(const RobotsEvent& event, const RobotsState& state);
    static Cue of(const RobotsEvent& event, const RobotsState& state);
    /// Returns how to get out of a boss's lanes, in the tick in which it fixes its aim on the
    /// player.
    static LiveText dodgeFor(const Robot& boss, const RobotsState& state);
    static QString armourOf(RobotKind kind, const RobotsState& state);
};

} // namespace raymaze
