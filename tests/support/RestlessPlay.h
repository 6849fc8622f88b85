#pragma once

#include "core/base/Random.h"
#include "core/world/Command.h"

#include <vector>

namespace raymaze::test {

/// The worst for a run's size: the mouse moves in every tick, and the keys change six times a
/// second.
inline std::vector<Command> restlessPlay(int seconds)
{
    std::vector<Command> commands;
    Random random(RandomStream::Decoration, 1);
    Command command;
    for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
        if (tick % 20 == 0)
            command = {std::int8_t(100 * random.below(2)),
                       std::int8_t(100 * random.below(3) - 100)};
        command.turn = std::int16_t(random.below(400) - 200);
        commands.push_back(command);
    }
    return commands;
}

} // namespace raymaze::test
