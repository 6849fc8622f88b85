#pragma once

#include "core/base/Daily.h"
#include "core/base/Records.h"
#include "core/maze/Maze.h"
#include "core/robots/RobotsTuning.h"

#include <memory>
#include <span>
#include <variant>

namespace raymaze {

struct Level {
    static constexpr int last = 999'999'999;

    int number = 1;
};

struct FreePlay {
    int cellsASide = 0;
    Seed seed = 0;
};

struct CustomMaze {
    std::shared_ptr<const Maze> maze;
    /// The maze's contentKey(), or its key among the itemKeys() of a pack.
    QString key;
};

using CourseSource = std::variant<Level, FreePlay, Daily, CustomMaze>;

/// Something to play in one of the maze games: a level, free play, a daily maze or a custom one.
struct Course {
    Mode mode = Mode::Explore;
    CourseSource source;
    Difficulty difficulty = Difficulty::Normal; ///< ignored in a mode without difficulties
};

Course customCourse(Maze maze);

int levelCells(Mode mode, Level level);
/// Returns the sizes that the game offers, and keeps records for.
std::span<const int> freePlaySizes(Mode mode);

std::shared_ptr<const Maze> mazeOf(const Course& course);

/// Returns the name of a course's record. Free play has one only in the sizes that are offered.
std::optional<QString> recordName(const Course& course, bool isAssisted = false);

/// Reverses recordName(). Free play gets seed 0, and a custom maze cannot be recovered.
std::optional<Course> courseOfRecord(const QString& name);
/// Returns the key in the record name of a custom maze or a pack's board, or an empty string.
QString contentKeyOfRecord(const QString& name);

/// Checks whether a level has a record on any difficulty, assisted or not.
bool hasFinished(const Records& records, Mode mode, Level level);

/// Returns the next level, or the same free play with a new seed. Other courses have no successor.
std::optional<Course> courseAfter(Course course, Seed freshSeed);

} // namespace raymaze
