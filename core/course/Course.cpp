#include "core/course/Course.h"

#include "core/base/Overloaded.h"
#include "core/course/ModeMazes.h"
#include "core/pack/PackProgress.h"

#include <QStringList>

#include <algorithm>

namespace raymaze {

Course customCourse(Maze maze)
{
    const auto shared = std::make_shared<const Maze>(std::move(maze));
    return {shared->mode, CustomMaze{shared, contentKey(*shared)}};
}

int levelCells(Mode mode, Level level)
{
    return mazesOf(mode).levelCells(level.number);
}

std::span<const int> freePlaySizes(Mode mode)
{
    return mazesOf(mode).freePlaySizes;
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
    const ModeMazes mazes = mazesOf(course.mode);
    const auto share = [](Maze maze) { return std::make_shared<const Maze>(std::move(maze)); };
    return std::visit(
        Overloaded{[&](Level level) { return share(mazes.level(level.number, course.difficulty)); },
                   [&](FreePlay free) {
                       return share(mazes.freePlay(free.cellsASide, free.seed, course.difficulty));
                   },
                   [&](Daily day) {
                       return share(mazes.daily(mazes.dailyCells, day.seed(), course.difficulty));
                   },
                   [](const CustomMaze& custom) { return custom.maze; }},
        course.source);
}

std::optional<QString> recordName(const Course& course, bool isAssisted)
{
    const char* suffix = isAssisted ? assistedSuffix : "";
    QString game = modeNames.of(course.mode);
    if (specOf(course.mode).hasDifficulty)
        game += u'/' + difficultyNames.of(course.difficulty);
    if (const auto* level = std::get_if<Level>(&course.source))
        return game + "/level/" + QString::number(level->number) + suffix;
    if (const auto* daily = std::get_if<Daily>(&course.source))
        return game + "/daily/" + daily->name() + suffix;
    if (const auto* custom = std::get_if<CustomMaze>(&course.source))
        return game + "/maze/" + custom->key + suffix;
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
    const QString which = parts.value(specOf(course.mode).hasDifficulty ? 3 : 2);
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

QString contentKeyOfRecord(const QString& name)
{
    const QStringList parts = name.split(u'/');
    const qsizetype kind = std::max(parts.indexOf("maze"), parts.indexOf("board"));
    return kind < 0 ? QString() : parts.value(kind + 1);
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
