#pragma once

#include "core/robots/RobotsGame.h"
#include "tests/support/Mazes.h"

namespace raymaze::test {

/// A game of Robots that keeps count of its events.
struct Arena {
    explicit Arena(const Maze& maze, Difficulty difficulty = Difficulty::Normal, Seed seed = 0)
        : state(worldOf(maze), RobotsTuning::current(difficulty), seed)
    {}
    explicit Arena(const char* rows) : Arena(mazeFrom(rows)) {}

    RobotsEvents tick(Command command = {})
    {
        const RobotsEvents events = step(state, command);
        for (const RobotsEvent& event : events)
            ++counts[event.kind];
        return events;
    }

    void run(int ticks, Command command = {})
    {
        while (ticks-- > 0)
            tick(command);
    }

    Robot& robot(std::size_t index = 0) { return state.robots.at(index); }
    Player& player() { return state.world.player; }

    RobotsState state;
    std::map<RobotsEvent::Kind, int> counts;
};

inline constexpr Command holdFire{.fire = true};

} // namespace raymaze::test
