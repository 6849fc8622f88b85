#pragma once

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

/// What there is to play: a level, a seeded maze, a day's or somebody's own, in one of the maze
/// games.
struct Course {
    Mode mode = Mode::Explore;
    CourseSource source;
    Difficulty difficulty = Difficulty::Normal; ///< if the mode has one
};

Course customCourse(Maze maze);

int levelCells(Mode mode, Level level);
/// The sizes that the game offers, and keeps records for.
std::span<const int> freePlaySizes(Mode mode);

std::shared_ptr<const Maze> mazeOf(const Course& course);

/// The name that its record is stored under. Free play of an odd size keeps none.
std::optional<QString> recordName(const Course& course, bool isAssisted = false);

/// The inverse of recordName(). Free play gets seed 0, and a custom maze cannot be had from its
/// name.
std::optional<Course> courseOfRecord(const QString& name);
/// Of a custom maze or a pack's board. Empty for any other record.
QString contentKeyOfRecord(const QString& name);

/// On any difficulty, assisted or not.
bool hasFinished(const Records& records, Mode mode, Level level);

/// The next level, or the same free play with the given seed. Nothing follows the others.
std::optional<Course> courseAfter(Course course, Seed freshSeed);

} // namespace raymaze
