#pragma once

#include "core/base/Daily.h"
#include "core/base/Records.h"
#include "core/course/Series.h"
#include "core/maze/Maze.h"
#include "core/robots/RobotsTuning.h"
#include "core/run/Run.h"

#include <memory>
#include <span>
#include <variant>

namespace raymaze {

struct Level {
    static constexpr int last = 999'999'999;

    int number = 1;
};

struct FreePlay {
    /// The cells a side, the grade in a graded series, or the floors of an expedition.
    int size = 0;
    Seed seed = 0;
};

struct CustomMaze {
    std::shared_ptr<const Maze> maze;
    /// The maze's contentKey(), or its key among the itemKeys() of a pack.
    QString key;
    /// For an expedition whose floors come from a run, and not from a share code.
    LaterFloors laterFloors;
    Seed seed = 0;
};

using CourseSource = std::variant<Level, FreePlay, Daily, CustomMaze>;

/// Something to play in one of the maze games: a level, free play, a daily maze or a custom one.
struct Course {
    static Course of(Series series, CourseSource source, Difficulty difficulty = Difficulty::Normal)
    {
        return {series.mode, std::move(source), difficulty, series.style};
    }

    Series series() const { return {mode, style}; }

    Mode mode = Mode::Explore;
    CourseSource source;
    Difficulty difficulty = Difficulty::Normal; ///< ignored in a mode without difficulties
    MazeStyle style = MazeStyle::Classic;
};

Course customCourse(Maze maze);
/// Returns a run's mazes as a course, under a key of their own unless one is given.
Course customCourse(const RunStart& start, QString key = {});
Course expeditionCourse(Seed seed, Difficulty difficulty);

/// Returns a generated maze's cells a side or, in a graded series, its grade.
std::optional<int> sizeOf(const Course& course);
/// Returns the sizes that the game offers, and keeps records for.
std::span<const int> freePlaySizes(Series series);

std::shared_ptr<const Maze> mazeOf(const Course& course);
/// Returns the start of a new attempt, with the current tuning and no assists.
RunStart startOf(const Course& course);

/// Returns the name of a course's record. Free play has one only in the sizes that are offered.
std::optional<QString> recordName(const Course& course, bool isAssisted = false);

/// Reverses recordName(). Free play gets seed 0 unless it is graded, and a custom maze cannot be
/// recovered.
std::optional<Course> courseOfRecord(const QString& name);
/// Returns the key in the record name of a custom maze or a pack's board, or an empty string.
QString contentKeyOfRecord(const QString& name);

/// Checks whether a level has a record on any difficulty, assisted or not.
bool hasFinished(const Records& records, Series series, Level level);
/// Counts the mazes with a record that differ from this graded free play only by their seed.
int countSolved(const Records& records, const Course& freePlay);

/// Returns the next level, or the same free play with a new seed. A graded series takes the next
/// seed, whose maze has another idea and can be made beforehand. Other courses have no successor.
std::optional<Course> courseAfter(Course course, Seed freshSeed);

} // namespace raymaze
