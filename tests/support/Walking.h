#pragma once

#include "core/maze/Solver.h"
#include "tests/support/GameWindow.h"

namespace raymaze::test {

/// Follows the solution without turning. `push` works a device as if it were a stick: to the right
/// and down, or not at all.
inline void walkToTheExit(const GameWindow& game, const std::function<void(QPoint)>& push)
{
    const World& world = game.session().game().world();
    constexpr std::array pushesClockwise{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
    const std::vector<Square> route = solve(*world.maze, world.player.square()).route;
    for (std::size_t step = 1; step < route.size(); ++step) {
        const auto leadsOn = [&](Direction side) {
            return route[step - 1].next(side) == route[step];
        };
        const Direction side = *std::ranges::find_if(allDirections, leadsOn);
        const auto remaining = [&] {
            return dot(route[step].centre() - world.player.position, angleOf(side).direction());
        };
        push(pushesClockwise[angleOf(side).turned(-world.player.heading.units()).units() / 9000]);
        for (int frame = 0; frame < 40 && remaining() > 0.2 && world.outcome == Outcome::Unfinished;
             ++frame)
            game.pass(0.05);
        push({});
    }
    game.pass(1);
}

/// The keys go forward, right, back and left.
inline void walkToTheExit(const GameWindow& game, std::array<Qt::Key, 4> keys)
{
    Qt::Key held = noKey;
    walkToTheExit(game, [&](QPoint push) {
        if (push.isNull())
            game.release(held);
        else
            game.press(held = keys[push.x() == 0 ? 1 + push.y() : 2 - push.x()]);
    });
}

} // namespace raymaze::test
