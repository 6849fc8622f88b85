#include "core/course/Course.h"

#include "core/explore/ExploreLevels.h"
#include "core/maze/Generator.h"

#include <algorithm>

namespace raymaze {

Course customCourse(Maze maze)
{
    return {maze.mode, CustomMaze{std::make_shared<Maze>(std::move(maze))}};
}

int levelCells(Mode /*mode*/, Level level)
{
    return exploreLevelCells(level.number);
}

std::span<const int> freePlaySizes(Mode /*mode*/)
{
    return exploreFreePlaySizes;
}

bool hasFinished(const Records& records, Mode mode, Level level)
{
    return records.contains(*recordName({mode, level}));
}

std::shared_ptr<const Maze> mazeOf(const Course& course)
{
    if (const auto* custom = std::get_if<CustomMaze>(&course.source))
        return custom->maze;
    if (const auto* level = std::get_if<Level>(&course.source))
        return std::make_shared<Maze>(exploreLevel(level->number));
    const auto& free = std::get<FreePlay>(course.source);
    return std::make_shared<Maze>(generateMaze(free.cellsASide, free.seed));
}

std::optional<QString> recordName(const Course& course)
{
    const QString game = modeNames.of(course.mode);
    if (const auto* level = std::get_if<Level>(&course.source))
        return game + "/level/" + QString::number(level->number);
    const auto* free = std::get_if<FreePlay>(&course.source);
    if (free && std::ranges::count(freePlaySizes(course.mode), free->cellsASide) > 0)
        return game + "/free/" + QString::number(free->cellsASide);
    return std::nullopt;
}

std::optional<Course> courseAfter(Course course, Seed freshSeed)
{
    if (auto* level = std::get_if<Level>(&course.source); level && level->number < Level::last)
        ++level->number;
    else if (auto* free = std::get_if<FreePlay>(&course.source))
        free->seed = freshSeed;
    else
        return std::nullopt;
    return course;
}

} // namespace raymaze
