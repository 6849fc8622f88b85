#pragma once

#include "core/course/Course.h"
#include "core/course/Records.h"

#include <QCoreApplication>

namespace raymaze {

inline constexpr std::array playableModes{Mode::Explore, Mode::Robots};

/// How games, courses and records are named on screen.
class CourseWords {
    Q_DECLARE_TR_FUNCTIONS(CourseWords)

public:
    static QString gameName(Mode mode);
    static QString tagline(Mode mode);
    static QString difficultyName(Difficulty difficulty);
    static QString title(const Course& course);
    /// The game, and the size of a generated maze.
    static QString subtitle(const Course& course);
    static QString size(int cellsASide);

    /// Minutes, seconds and hundredths.
    static QString clock(int ticks);
    /// What a game's records are measured in.
    static QString record(Mode mode, Record record);
};

} // namespace raymaze
