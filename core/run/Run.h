#pragma once

#include "core/explore/Explore.h"
#include "core/robots/RobotsState.h"

#include <variant>

namespace raymaze {

/// All that a game depends on besides its commands.
struct RunStart {
    /// Makes a start with the current tuning. The maze must be playable.
    static RunStart of(std::shared_ptr<const Maze> maze, Difficulty difficulty, Seed seed = 0);
    static RunStart ofExpedition(Seed seed, Difficulty difficulty);
    static RunStart ofFloors(std::shared_ptr<const Maze> first, LaterFloors later,
                             Difficulty difficulty, Seed seed);

    // These two have no effect in a game without robots.
    void setAimAssist(bool isOn);
    void setNoDamage(bool isOn);

    bool hasTodaysTuning() const;
    bool isAssisted() const { return hadHelp || robots.aimAssist > 0 || robots.noDamage; }

    std::shared_ptr<const Maze> maze;
    Difficulty difficulty = Difficulty::Normal;
    Seed seed = 0;
    WalkTuning walking;
    RobotsTuning robots;
    /// The player had help, such as a lowered speed, that the commands do not show.
    bool hadHelp = false;
    /// With any, the game is an expedition.
    LaterFloors laterFloors;
};

/// A whole game of Explore or Robots, as one command for each tick.
struct Run {
    static constexpr int maxHours = 6;
    static constexpr int maxTicks = maxHours * 3600 * ticksPerSecond;

    RunStart start;
    std::vector<Command> commands;
    /// The share code of its maze, if that has one. See courseOf().
    QString code;
};

/// Either game, for code that has no window and need not tell them apart.
class Simulation {
public:
    explicit Simulation(const RunStart& start);

    void advance(Command command);

    const World& world() const;
    /// explore() and robots() return null in the other game.
    const ExploreState* explore() const { return std::get_if<ExploreState>(&m_state); }
    const RobotsState* robots() const { return std::get_if<RobotsState>(&m_state); }
    /// Returns 0 in a game without a score.
    int score() const;

    bool operator==(const Simulation&) const = default;

private:
    std::variant<ExploreState, RobotsState> m_state;
};

Simulation playThrough(const Run& run);

} // namespace raymaze
