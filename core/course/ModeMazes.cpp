#include "core/course/ModeMazes.h"

#include "core/expedition/Floors.h"
#include "core/explore/Explore.h"
#include "core/puzzle/PuzzleMaze.h"
#include "core/robots/RobotsLevels.h"

#include <QCache>

#include <mutex>

namespace raymaze {

namespace {

/// A puzzle maze takes a moment to generate, and the next level, a saved game and a run's check all
/// ask for the same one.
Maze rememberedPuzzle(int grade, Seed seed, Difficulty /*difficulty*/ = {})
{
    static std::mutex mutex;
    static QCache<std::pair<int, Seed>, Maze> latest(32);
    const std::pair key(grade, seed);
    if (const std::scoped_lock lock(mutex); latest.contains(key))
        return *latest[key];
    Maze maze = puzzleMaze(grade, seed);
    const std::scoped_lock lock(mutex);
    latest.insert(key, new Maze(maze));
    return maze;
}

ModeMazes puzzleMazes()
{
    static constexpr std::array grades{1, 2, 3, 4, 5};
    static constexpr std::array gradesFromMonday{1, 2, 2, 3, 3, 4, 5};
    return {.levelSize = gradeOfPuzzleLevel,
            .level =
                [](int level, Difficulty) {
                    return rememberedPuzzle(gradeOfPuzzleLevel(level), Seed(level));
                },
            .freePlaySizes = grades,
            .freePlay = rememberedPuzzle,
            .dailySize = [](Daily day) { return gradesFromMonday.at(day.date.dayOfWeek() - 1); },
            .daily = rememberedPuzzle};
}

ModeMazes firstFloors()
{
    static constexpr std::array floors{floorsOfAnExpedition};
    const auto first = [](int /*floors*/, Seed seed, Difficulty difficulty) {
        return expeditionFloor(seed, difficulty, 0);
    };
    return {.freePlaySizes = floors,
            .freePlay = first,
            .dailySize = [](Daily) { return floorsOfAnExpedition; },
            .daily = first};
}

} // namespace

ModeMazes mazesOf(Series series)
{
    if (series.isExpedition())
        return firstFloors();
    if (series.style == MazeStyle::Puzzle)
        return puzzleMazes();
    switch (series.mode) {
    case Mode::Explore:
        return {
            .levelSize = exploreLevelCells,
            .level = [](int level, Difficulty) { return exploreLevel(level); },
            .freePlaySizes = exploreFreePlaySizes,
            .freePlay = [](int cells, Seed seed, Difficulty) { return generateMaze(cells, seed); },
            .dailySize = [](Daily) { return 12; },
            .daily =
                [](int cells, Seed seed, Difficulty) {
                    constexpr int doors = 2;
                    return generateExploreMaze({cells, cells, seed}, doors).value();
                }};
    case Mode::Robots:
        return {.levelSize = robotsLevelCells,
                .level = robotsLevel,
                .freePlaySizes = robotsFreePlaySizes,
                .freePlay = robotsFreePlay,
                .dailySize = [](Daily) { return 11; },
                .daily = robotsFreePlay};
    }
    Q_UNREACHABLE();
}

std::optional<Maze> MazeRecipe::generate() const
{
    if (puzzleGrade > 0)
        return puzzleMaze(puzzleGrade, layout.seed);
    if (layout.shape.width() > 0 && !hasRoomForMaze(layout.shape))
        return std::nullopt;
    std::optional<Maze> maze = generateExploreMaze(layout, doors);
    if (maze && specOf(mode).hasRobots)
        return withRobots(std::move(*maze), layout.seed, robots);
    return maze;
}

} // namespace raymaze
