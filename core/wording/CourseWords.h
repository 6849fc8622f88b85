#pragma once

#include "core/course/Course.h"
#include "core/course/Game.h"
#include "core/uncanny/BoardSearch.h"
#include "core/uncanny/LogicMazes.h"

#include <QCoreApplication>

namespace raymaze {

struct UncannyGame;

/// How games, courses and records are named on screen.
class CourseWords {
    Q_DECLARE_TR_FUNCTIONS(CourseWords)

public:
    static QString gameName(Game game);
    static QString tagline(Game game);
    static QString title(const Course& course);
    static QString title(const UncannyGame& game);
    static QString title(LogicCourse course);
    /// Returns the title in a form that a label can wrap.
    static QString heading(const Course& course);
    /// Names the game, and the size of a generated maze.
    static QString subtitle(const Course& course);
    static QString seed(Seed seed);
    static QString daily(Daily daily);
    static QString difficulty(Difficulty difficulty);
    static QString size(int cellsASide);
    /// Gives a generated maze's size or grade.
    static QString sizeOrGrade(const Course& course);
    static QString name(MazeStyle style);
    static QString length(BoardLength length);
    static QString grade(LogicGrade grade);

    /// Formats seconds with two decimals and no sign.
    static QString seconds(qint64 hundredths);
    /// Formats a time as hours (if there are any), minutes, seconds and hundredths.
    static QString clock(int ticks);
    static QString wholeSeconds(int ticks);
    static QString underWay(int ticks);
    /// Says how a result compares with the record that stood before it.
    static QString verdict(Record result, std::optional<Record> best);
    static QString verdictOfRace(Record result, Record rival);
    /// Formats a lead or a lag as seconds with a sign.
    static QString split(qint64 hundredthsBehind);
    /// Formats a record as a score or a time, whichever the game keeps.
    static QString record(Game game, Record record);

private:
    static QString titleOfPuzzle(const Course& course);

    struct Verdicts {
        QString morePoints;
        QString fewerPoints;
        QString level;
        QString faster;
        QString slower;
    };

    static QString compared(Record result, Record other, const Verdicts& words);
};

} // namespace raymaze
