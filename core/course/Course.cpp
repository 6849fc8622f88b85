#include "core/course/Course.h"

#include "core/base/Overloaded.h"
#include "core/course/ModeMazes.h"
#include "core/expedition/Floors.h"
#include "core/pack/PackProgress.h"

#include <QStringList>

#include <algorithm>

namespace raymaze {

Course customCourse(Maze maze)
{
    const auto shared = std::make_shared<const Maze>(std::move(maze));
    return {shared->mode, CustomMaze{shared, contentKey(*shared)}};
}

Course customCourse(const RunStart& start, QString key)
{
    if (key.isEmpty()) {
        key = contentKey(*start.maze);
        for (const auto& floor : start.laterFloors)
            key = keyOfBytes((key + contentKey(*floor) + QString::number(start.seed)).toUtf8());
    }
    return {start.maze->mode, CustomMaze{start.maze, key, start.laterFloors, start.seed},
            start.difficulty};
}

Course expeditionCourse(Seed seed, Difficulty difficulty)
{
    return Course::of(expeditionSeries, FreePlay{floorsOfAnExpedition, seed}, difficulty);
}

std::optional<int> sizeOf(const Course& course)
{
    const ModeMazes mazes = mazesOf(course.series());
    using Size = std::optional<int>;
    return std::visit(Overloaded{[&](Level level) -> Size { return mazes.levelSize(level.number); },
                                 [](FreePlay free) -> Size { return free.size; },
                                 [&](Daily day) -> Size { return mazes.dailySize(day); },
                                 [](const CustomMaze&) { return Size(); }},
                      course.source);
}

std::span<const int> freePlaySizes(Series series)
{
    return mazesOf(series).freePlaySizes;
}

bool hasFinished(const Records& records, Series series, Level level)
{
    return std::ranges::any_of(allDifficulties, [&](Difficulty difficulty) {
        const Course course = Course::of(series, level, difficulty);
        return records.contains(*recordName(course)) || records.contains(*recordName(course, true));
    });
}

int countSolved(const Records& records, const Course& freePlay)
{
    const QString prefix = recordName(freePlay).value().section(u'/', 0, -2) + u'/';
    std::set<QString> seeds;
    for (auto entry = records.lower_bound(prefix);
         entry != records.end() && entry->first.startsWith(prefix); ++entry)
        seeds.insert(entry->first.mid(prefix.size()).section(u'/', 0, 0));
    return int(seeds.size());
}

std::shared_ptr<const Maze> mazeOf(const Course& course)
{
    const ModeMazes mazes = mazesOf(course.series());
    const auto share = [](Maze maze) { return std::make_shared<const Maze>(std::move(maze)); };
    return std::visit(
        Overloaded{[&](Level level) { return share(mazes.level(level.number, course.difficulty)); },
                   [&](FreePlay free) {
                       return share(mazes.freePlay(free.size, free.seed, course.difficulty));
                   },
                   [&](Daily day) {
                       return share(
                           mazes.daily(mazes.dailySize(day), day.seed(), course.difficulty));
                   },
                   [](const CustomMaze& custom) { return custom.maze; }},
        course.source);
}

RunStart startOf(const Course& course)
{
    if (const auto* custom = std::get_if<CustomMaze>(&course.source);
        custom && !custom->laterFloors.empty())
        return RunStart::ofFloors(custom->maze, custom->laterFloors, course.difficulty,
                                  custom->seed);
    if (!course.series().isExpedition())
        return RunStart::of(mazeOf(course), course.difficulty);
    const auto* day = std::get_if<Daily>(&course.source);
    return RunStart::ofExpedition(day ? day->seed() : std::get<FreePlay>(course.source).seed,
                                  course.difficulty);
}

std::optional<QString> recordName(const Course& course, bool isAssisted)
{
    const char* suffix = isAssisted ? assistedSuffix : "";
    QString game = course.series().storedName();
    if (specOf(course.mode).hasDifficulty)
        game += u'/' + difficultyNames.of(course.difficulty);
    if (const auto* level = std::get_if<Level>(&course.source))
        return game + "/level/" + QString::number(level->number) + suffix;
    if (const auto* daily = std::get_if<Daily>(&course.source))
        return game + "/daily/" + daily->name() + suffix;
    if (const auto* custom = std::get_if<CustomMaze>(&course.source))
        return game + "/maze/" + custom->key + suffix;
    const auto* free = std::get_if<FreePlay>(&course.source);
    if (!free || std::ranges::count(freePlaySizes(course.series()), free->size) == 0)
        return std::nullopt;
    const QString maze =
        course.series().isGraded() ? u'/' + QString::number(free->seed) : QString();
    return game + "/free/" + QString::number(free->size) + maze + suffix;
}

std::optional<Course> courseOfRecord(const QString& name)
{
    const QStringList parts = name.split(u'/');
    Course course{.mode = modeNames.find(parts.front()).value_or(Mode::Explore)};
    for (const Series series : {puzzleSeries, expeditionSeries}) {
        if (name.startsWith(series.storedName()))
            course.style = series.style;
    }
    int place = course.style == MazeStyle::Classic ? 2 : 3;
    if (specOf(course.mode).hasDifficulty) {
        course.difficulty =
            difficultyNames.find(parts.value(place - 1)).value_or(Difficulty::Normal);
        ++place;
    }
    const QString which = parts.value(place);
    const QDate date = QDate::fromString(which, Qt::ISODate);
    if (which.toInt() < 1 && !date.isValid())
        return std::nullopt;
    for (const CourseSource& source : std::initializer_list<CourseSource>{
             Level{which.toInt()}, FreePlay{which.toInt(), parts.value(place + 1).toUInt()},
             Daily{date}}) {
        course.source = source;
        const bool exists =
            !course.series().isExpedition() || !std::holds_alternative<Level>(source);
        if (exists && (name == recordName(course) || name == recordName(course, true)))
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
        free->seed = course.series().isGraded() ? free->seed + 1 : freshSeed;
    else
        return std::nullopt;
    return course;
}

} // namespace raymaze
