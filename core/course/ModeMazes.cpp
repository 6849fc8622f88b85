#include "core/course/ModeMazes.h"

#include "core/explore/Explore.h"
#include "core/robots/RobotsLevels.h"

namespace raymaze {

ModeMazes mazesOf(Mode mode)
{
    switch (mode) {
    case Mode::Explore:
        return {
            .levelCells = exploreLevelCells,
            .level = [](int level, Difficulty) { return exploreLevel(level); },
            .freePlaySizes = exploreFreePlaySizes,
            .freePlay = [](int cells, Seed seed, Difficulty) { return generateMaze(cells, seed); },
            .dailyCells = 12,
            .daily =
                [](int cells, Seed seed, Difficulty) {
                    constexpr int doors = 2;
                    return generateExploreMaze({cells, cells, seed}, doors).value();
                }};
    case Mode::Robots:
        return {.levelCells = robotsLevelCells,
                .level = robotsLevel,
                .freePlaySizes = robotsFreePlaySizes,
                .freePlay = robotsFreePlay,
                .dailyCells = 11,
                .daily = robotsFreePlay};
    }
    Q_UNREACHABLE();
}

std::optional<Maze> MazeRecipe::generate() const
{
    if (layout.shape.width() > 0 && !hasRoomForMaze(layout.shape))
        return std::nullopt;
    std::optional<Maze> maze = generateExploreMaze(layout, doors);
    if (maze && specOf(mode).hasRobots)
        return withRobots(std::move(*maze), layout.seed, robots);
    return maze;
}

} // namespace raymaze
