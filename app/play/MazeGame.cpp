#include "app/play/MazeGame.h"

#include "app/explore/ExplorePlay.h"
#include "app/robots/RobotsPlay.h"
#include "core/run/Run.h"

namespace raymaze {

std::unique_ptr<MazeGame> MazeGame::create(const RunStart& start)
{
    if (start.maze->mode == Mode::Robots)
        return std::make_unique<RobotsPlay>(start);
    return std::make_unique<ExplorePlay>(start);
}

} // namespace raymaze
