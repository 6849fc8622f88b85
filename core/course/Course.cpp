#include "core/course/Course.h"

#include "core/explore/ExploreLevels.h"
#include "core/maze/Generator.h"
#include "core/robots/RobotsLevels.h"

#include <QStringList>

#include <algorithm>

namespace raymaze {

Course customCourse(Maze maze)
{
    return {maze.mode, CustomMaze{std::make_shared<Maze>(std::move(maze))}};
}

int levelCells(Mode mode, Level level)
{
    return mode == Mode::Robots ? robotsLevelCells(level.number) : exploreLevelCells(level.number);
}

std::span<const int> freePlaySizes(Mode mode)
{
    if (mode == Mode::Robots)
        return robotsFreePlaySizes;
    return exploreFreePlaySizes;
}

bool hasFinished(const Records& records, Mode mode, Level level)
{
    return std::ranges::any_of(allDifficulties, [&](Difficulty difficulty) {
        const Course course{mode, level, difficulty};
        return records.contains(*recordName(course)) || records.contains(*recordName(course, true));
    });
}

std::shared_ptr<const Maze> mazeOf(const Course& course)
{
    if (const auto* custom = std::get_if<CustomMaze>(&course.source))
        return custom->maze;
    const bool hasRobots = course.mode == Mode::Robots;
    if (const auto* level = std::get_if<Level>(&course.source))
        return std::make_shared<Maze>(hasRobots ? robotsLevel(level->number, course.difficulty)
                                                : exploreLevel(level->number));
    if (const auto* daily = std::get_if<Daily>(&course.source))
        return std::make_shared<Maze>(
            hasRobots ? robotsFreePlay(Daily::robotsCells, daily->seed(), course.difficulty)
                      : generateExploreMaze(Daily::exploreCells, daily->seed(), Daily::exploreDoors)
                            .value());
    const auto [cells, seed] = std::get<FreePlay>(course.source);
    return std::make_shared<Maze>(hasRobots ? robotsFreePlay(cells, seed, course.difficulty)
                                            : generateMaze(cells, seed));
}

std::optional<QString> recordName(const Course& course, bool isAssisted)
{
    const char* suffix = isAssisted ? assistedSuffix : "";
    QString game = modeNames.of(course.mode);
    if (course.mode == Mode::Robots)
        game += u'/' + difficultyNames.of(course.difficulty);
    if (const auto* level = std::get_if<Level>(&course.source))
        return game + "/level/" + QString::number(level->number) + suffix;
    if (const auto* daily = std::get_if<Daily>(&course.source))
        return game + "/daily/" + daily->name() + suffix;
    const auto* free = std::get_if<FreePlay>(&course.source);
    if (free && std::ranges::count(freePlaySizes(course.mode), free->cellsASide) > 0)
        return game + "/free/" + QString::number(free->cellsASide) + suffix;
    return std::nullopt;
}

std::optional<Course> courseOfRecord(const QString& name)
{
    const QStringList parts = name.split(u'/');
    Course course{.mode = modeNames.find(parts.front()).value_or(Mode::Explore),
                  .difficulty = difficultyNames.find(parts.value(1)).value_or(Difficulty::Normal)};
    const QString which = parts.value(course.mode == Mode::Robots ? 3 : 2);
    const QDate date = QDate::fromString(which, Qt::ISODate);
    if (which.toInt() < 1 && !date.isValid())
        return std::nullopt;
    for (const CourseSource& source : std::initializer_list<CourseSource>{
             Level{which.toInt()}, FreePlay{which.toInt()}, Daily{date}}) {
        course.source = source;
        if (name == recordName(course) || name == recordName(course, true))
            return course;
    }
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
