#include "core/course/MazeRecipe.h"

#include "core/explore/ExploreLevels.h"
#include "core/robots/RobotsLevels.h"

namespace raymaze {

std::optional<Maze> MazeRecipe::generate() const
{
    std::optional<Maze> maze = generateExploreMaze(layout, doors);
    if (maze && specOf(mode).hasRobots)
        return withRobots(std::move(*maze), layout.seed, robots);
    return maze;
}

} // namespace raymaze
