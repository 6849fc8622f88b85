#include "app/console/CourseOptions.h"

#include "core/board/Board.h"
#include "core/maze/Generator.h"

namespace raymaze {

QList<QCommandLineOption> CourseOptions::options(const QStringList& modes)
{
    return {{"mode", tr("The game: %1.").arg(modes.join(", ")), "MODE"},
            {"level", tr("A level, from 1."), "N"},
            {"size",
             tr("Free play: cells a side, from %1 to %2.").arg(minCellsASide).arg(maxCellsASide),
             "N"},
            {"seed", tr("Free play: the number that picks the maze."), "S"}};
}

QCommandLineOption CourseOptions::difficultyOption()
{
    return {"difficulty",
            tr("For Robots: %1. The default is normal.").arg(difficultyNames.all().join(", ")),
            "D"};
}

Difficulty CourseOptions::difficulty(Arguments& arguments)
{
    return arguments.has("difficulty") ? arguments.choice("difficulty", difficultyNames)
                                       : Difficulty::Normal;
}

int CourseOptions::boardSize(Arguments& arguments)
{
    return int(arguments.wholeNumber("size", boardSizes.front(), boardSizes.back()));
}

Seed CourseOptions::seed(Arguments& arguments)
{
    return Seed(arguments.wholeNumber("seed", 0, std::numeric_limits<Seed>::max()));
}

bool CourseOptions::areGiven(const Arguments& arguments)
{
    return std::ranges::any_of(options(), [&](const QCommandLineOption& option) {
        return arguments.has(option.names().front());
    });
}

CourseSource CourseOptions::source(Arguments& arguments, std::optional<FreePlay> fallback)
{
    const bool isFreePlay = arguments.has("size") || arguments.has("seed");
    if (arguments.has("level")) {
        if (isFreePlay)
            arguments.fail(tr("--level cannot be given with --size or --seed."));
        return Level{int(arguments.wholeNumber("level", 1, Level::last))};
    }
    if (!isFreePlay && !fallback)
        arguments.fail(tr("Give --level, or --size and --seed."));

    FreePlay free = fallback.value_or(FreePlay{});
    if (!fallback || arguments.has("size"))
        free.cellsASide = int(arguments.wholeNumber("size", minCellsASide, maxCellsASide));
    if (!fallback || arguments.has("seed"))
        free.seed = seed(arguments);
    return free;
}

} // namespace raymaze
