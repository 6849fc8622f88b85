#pragma once

#include "core/course/SavedGame.h"
#include "core/course/ShareCode.h"
#include "core/run/Bot.h"
#include "tests/support/GameWindow.h"

namespace raymaze::test {

/// Lets the bot play an expedition until a moment has come, and saves it there as the player's
/// game.
template <typename HasCome>
void saveExpeditionAt(GameWindow& game, const Course& course, HasCome hasCome)
{
    Run run{.start = startOf(course), .code = shareCode(course).value()};
    Simulation simulation(run.start);
    Bot bot(simulation.world(), 0);
    while (!hasCome(*simulation.robots()) && simulation.world().outcome == Outcome::Unfinished) {
        run.commands.push_back(bot.decide(simulation.world(), simulation.robots()));
        simulation.advance(run.commands.back());
    }
    game.profile.savedGames.put(
        saveName(course), {.state = SavedMaze{run}, .playedAt = QDateTime::currentDateTimeUtc()});
}

inline bool isAtAChoice(const RobotsState& state)
{
    return !state.offer.empty();
}

/// Shows the start panel of a game. On a slow machine a progress dialog has had the focus
/// meanwhile.
inline void openAndActivate(GameWindow& game, const OpenRequest& request)
{
    game.window.screens().open(request);
    activate(game.window);
    GameWindow::settle();
}

} // namespace raymaze::test
