#include "app/play/MazeGame.h"

#include "app/explore/ExplorePlay.h"

namespace raymaze {

std::unique_ptr<MazeGame> MazeGame::create(const Course& /*course*/,
                                           std::shared_ptr<const Maze> maze)
{
    return std::make_unique<ExplorePlay>(std::move(maze));
}

} // namespace raymaze
