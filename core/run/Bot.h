#pragma once

#include "core/run/BotRoute.h"
#include "core/run/BotSenses.h"
#include "core/run/Run.h"

#include <deque>

namespace raymaze {

/// Plays by the same commands as a player, and with a person's limits. It knows the way and the
/// answer to each lock, shoots the robots that it meets, side-steps what it sees coming in time,
/// and picks its upgrades at random.
class Bot {
public:
    enum class Temper { Fighter, Pacifist };

    Bot(const World& world, Seed aimSeed, Temper temper = Temper::Fighter);

    /// `fight` is null in a game without robots.
    Command decide(const World& world, const RobotsState* fight);
    /// Checks whether it is stranded, or has long been unable to break a seal.
    bool givesUp() const;

private:
    Observation recall(const RobotsState& state);
    Command pickUpgrade();

    Temper m_temper;
    const Maze* m_maze;
    BotRoute m_route;
    std::deque<Observation> m_memory;
    Random m_random;
    int m_aimError = 0;
    int m_shield = RobotsState::fullCharge;
    bool m_isLookingRound = false;
    bool m_isLapsing = false;
    int m_ticksAtSeal = 0;
};

/// Lets the bot play until the game ends, it gives up, or its time is up.
Run autoplay(const RunStart& start, Seed aimSeed, int maxTicks = Run::maxTicks,
             Bot::Temper temper = Bot::Temper::Fighter);

} // namespace raymaze
