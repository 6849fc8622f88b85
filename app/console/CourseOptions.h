#pragma once

#include "app/console/Arguments.h"
#include "core/course/Course.h"

#include <QCoreApplication>

namespace raymaze {

/// --mode, --level, --size and --seed, which name a course on both command lines.
class CourseOptions {
    Q_DECLARE_TR_FUNCTIONS(CourseOptions)

public:
    static QList<QCommandLineOption> options(const QStringList& modes = modeNames.all());
    static QCommandLineOption difficultyOption();

    /// Normal unless another is given.
    static Difficulty difficulty(Arguments& arguments);
    static int boardSize(Arguments& arguments);
    static Seed seed(Arguments& arguments);
    static bool areGiven(const Arguments& arguments);

    /// A level if one is given. Otherwise free play, from the options or else from `fallback`.
    static CourseSource source(Arguments& arguments, std::optional<FreePlay> fallback = {});
};

} // namespace raymaze
