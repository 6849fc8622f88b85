#include "app/games/Games.h"

#include "app/games/explore/ExplorePlay.h"
#include "app/games/robots/RobotsHelp.h"
#include "app/games/robots/RobotsPlay.h"
#include "app/games/uncanny/UncannyHelp.h"
#include "core/run/Run.h"

namespace raymaze {

std::unique_ptr<MazeGame> createMazeGame(const RunStart& start)
{
    switch (start.maze->mode) {
    case Mode::Explore: return std::make_unique<ExplorePlay>(start);
    case Mode::Robots: return std::make_unique<RobotsPlay>(start);
    }
    return nullptr;
}

QString helpPageHtml(Game game, const Settings& settings)
{
    switch (game) {
    case Game::Explore: return ExplorePlay::helpHtml(settings);
    case Game::Robots: return RobotsHelp::html(settings);
    case Game::Uncanny: return UncannyHelp::html(settings);
    }
    return {};
}

} // namespace raymaze
