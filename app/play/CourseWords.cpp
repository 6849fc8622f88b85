#include "app/play/CourseWords.h"

#include "core/base/Overloaded.h"
#include "core/world/Command.h"

namespace raymaze {

QString CourseWords::gameName(Mode mode)
{
    return mode == Mode::Explore ? tr("Explore") : tr("Robots");
}

QString CourseWords::tagline(Mode mode)
{
    return mode == Mode::Explore ? tr("Find the keys and the way out, against the clock.")
                                 : tr("Reach the portal alive, past robots that hunt you.");
}

QString CourseWords::difficultyName(Difficulty difficulty)
{
    return QStringList{tr("Easy"), tr("Normal"), tr("Hard")}.at(int(difficulty));
}

QString CourseWords::title(const Course& course)
{
    constexpr int longestName = 80;
    return std::visit(Overloaded{[](Level level) { return tr("Level %1").arg(level.number); },
                                 [](FreePlay) { return tr("Free play"); },
                                 [](const CustomMaze& custom) {
                                     const QString name = custom.maze->name.simplified();
                                     if (name.size() > longestName)
                                         return name.left(longestName) + u'…';
                                     return name.isEmpty() ? tr("Your maze") : name;
                                 }},
                      course.source);
}

QString CourseWords::subtitle(const Course& course)
{
    QStringList parts{gameName(course.mode)};
    if (const auto* level = std::get_if<Level>(&course.source))
        parts << size(levelCells(course.mode, *level));
    if (const auto* free = std::get_if<FreePlay>(&course.source))
        parts << size(free->cellsASide) << tr("seed %1").arg(free->seed);
    return parts.join(" · ");
}

QString CourseWords::size(int cellsASide)
{
    return tr("%1×%1").arg(cellsASide);
}

QString CourseWords::clock(int ticks)
{
    const qint64 hundredths = hundredthsIn(ticks);
    return tr("%1:%2.%3")
        .arg(hundredths / 6000)
        .arg(hundredths / 100 % 60, 2, 10, QChar(u'0'))
        .arg(hundredths % 100, 2, 10, QChar(u'0'));
}

QString CourseWords::record(Mode mode, Record record)
{
    return mode == Mode::Explore ? clock(record.ticks) : QString::number(record.score);
}

} // namespace raymaze
