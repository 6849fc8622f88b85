#include "core/wording/CourseWords.h"

#include "core/base/Overloaded.h"
#include "core/uncanny/UncannyGame.h"
#include "core/wording/Samples.h"
#include "core/wording/UserText.h"
#include "core/world/Command.h"

namespace raymaze {

QString CourseWords::gameName(Game game)
{
    switch (game) {
    case Game::Explore: return tr("Explore");
    case Game::Robots: return tr("Robots");
    case Game::Uncanny: return tr("Uncanny");
    }
    return {};
}

QString CourseWords::tagline(Game game)
{
    switch (game) {
    case Game::Explore: return tr("Find the keys and the way out, against the clock.");
    case Game::Robots: return tr("Reach the portal alive, past robots that hunt you.");
    case Game::Uncanny: return tr("Deduce a path through unsettling pictures.");
    }
    return {};
}

QString CourseWords::title(const Course& course)
{
    if (course.style == MazeStyle::Puzzle)
        return titleOfPuzzle(course);
    if (course.series().isExpedition()) {
        const auto* day = std::get_if<Daily>(&course.source);
        return day ? tr("Daily expedition %1").arg(day->name()) : tr("Expedition");
    }
    return std::visit(Overloaded{[](Level level) { return tr("Level %1").arg(level.number); },
                                 [](FreePlay) { return tr("Free play"); },
                                 [](Daily day) { return daily(day); },
                                 [](const CustomMaze& custom) {
                                     const QString name = shortName(custom.maze->name);
                                     return name.isEmpty() ? tr("Unnamed maze") : name;
                                 }},
                      course.source);
}

QString CourseWords::titleOfPuzzle(const Course& course)
{
    if (const auto* level = std::get_if<Level>(&course.source))
        return tr("Puzzle %1").arg(level->number);
    const auto* day = std::get_if<Daily>(&course.source);
    return day ? tr("Daily puzzle %1").arg(day->name()) : tr("Free puzzle");
}

QString CourseWords::name(MazeStyle style)
{
    switch (style) {
    case MazeStyle::Classic: return tr("Classic mazes");
    case MazeStyle::Puzzle: return tr("Puzzle mazes");
    case MazeStyle::Expedition: return tr("Expedition");
    }
    return {};
}

QString CourseWords::sizeOrGrade(const Course& course)
{
    const int number = sizeOf(course).value();
    if (course.series().isExpedition())
        return tr("%n floor(s)", nullptr, number);
    return course.series().isGraded() ? tr("Grade %1").arg(number) : size(number);
}

QString CourseWords::title(const UncannyGame& game)
{
    if (game.daily)
        return game.logic ? tr("Daily logic maze %1").arg(game.daily->name()) : daily(*game.daily);
    if (game.logic)
        return title(*game.logic);
    if (game.isGuided)
        return tr("Guided board");
    if (!game.definition.name.trimmed().isEmpty())
        return shortName(game.definition.name);
    const QString board = tr("%1 board").arg(size(game.definition.board.size));
    return game.length ? board + " · " + length(*game.length) : board;
}

QString CourseWords::title(LogicCourse course)
{
    return BuiltInPacks::translated(definitionOf(course.rules).name) + " · " + grade(course.grade);
}

QString CourseWords::grade(LogicGrade grade)
{
    return QStringList{tr("Easy"), tr("Medium", "a grade"), tr("Hard")}.at(int(grade));
}

QString CourseWords::underWay(int ticks)
{
    return tr("Under way, at %1").arg(wholeSeconds(ticks));
}

QString CourseWords::heading(const Course& course)
{
    return std::holds_alternative<CustomMaze>(course.source) ? breakable(title(course))
                                                             : title(course);
}

QString CourseWords::subtitle(const Course& course)
{
    QStringList parts{gameName(gameOf(course.mode))};
    if (sizeOf(course))
        parts << sizeOrGrade(course);
    if (const auto* free = std::get_if<FreePlay>(&course.source))
        parts << seed(free->seed);
    return parts.join(" · ");
}

QString CourseWords::seed(Seed seed)
{
    return tr("seed %1").arg(seed);
}

QString CourseWords::daily(Daily daily)
{
    return tr("Daily %1").arg(daily.name());
}

QString CourseWords::difficulty(Difficulty difficulty)
{
    return QStringList{tr("Easy"), tr("Normal"), tr("Hard")}.at(int(difficulty));
}

QString CourseWords::length(BoardLength length)
{
    return QStringList{tr("Short"), tr("Medium"), tr("Long")}.at(int(length));
}

QString CourseWords::size(int cellsASide)
{
    return tr("%1×%1").arg(cellsASide);
}

QString CourseWords::wholeSeconds(int ticks)
{
    const int whole = ticks / ticksPerSecond;
    const auto joined = [](const QString& larger, int smaller) {
        return tr("%1:%2").arg(larger).arg(smaller, 2, 10, QChar(u'0'));
    };
    const int minutes = whole / 60;
    return joined(minutes < 60 ? QString::number(minutes)
                               : joined(QString::number(minutes / 60), minutes % 60),
                  whole % 60);
}

QString CourseWords::clock(int ticks)
{
    return tr("%1.%2").arg(wholeSeconds(ticks)).arg(hundredthsIn(ticks) % 100, 2, 10, QChar(u'0'));
}

QString CourseWords::record(Game game, Record record)
{
    return hasScore(game) ? QString::number(record.score) : clock(record.ticks);
}

QString CourseWords::verdict(Record result, std::optional<Record> best)
{
    if (!best)
        return tr("Your first record here!");
    return compared(result, *best,
                    {tr("A new best, by %1!"), tr("%1 short of your best."),
                     tr("Level with your best."), tr("A new best, by %1 s!"),
                     tr("%1 s behind your best.")});
}

QString CourseWords::verdictOfRace(Record result, Record rival)
{
    return compared(result, rival,
                    {tr("You beat the recorded run by %1!"), tr("%1 short of the recorded run."),
                     tr("Level with the recorded run."), tr("You beat the recorded run by %1 s!"),
                     tr("%1 s behind the recorded run.")});
}

QString CourseWords::compared(Record result, Record other, const Verdicts& words)
{
    if (const int points = result.score - other.score; points != 0)
        return (points > 0 ? words.morePoints : words.fewerPoints).arg(std::abs(points));
    // Subtract the rounded times, so that the difference matches the figures on screen.
    const qint64 gained = hundredthsIn(other.ticks) - hundredthsIn(result.ticks);
    if (gained == 0)
        return words.level;
    return (gained > 0 ? words.faster : words.slower).arg(seconds(gained));
}

QString CourseWords::split(qint64 hundredthsBehind)
{
    if (hundredthsBehind == 0)
        return u'±' + seconds(0);
    return (hundredthsBehind > 0 ? u'+' : u'−') + seconds(hundredthsBehind);
}

QString CourseWords::seconds(qint64 hundredths)
{
    return tr("%1.%2")
        .arg(std::abs(hundredths) / 100)
        .arg(std::abs(hundredths) % 100, 2, 10, QChar(u'0'));
}

} // namespace raymaze
