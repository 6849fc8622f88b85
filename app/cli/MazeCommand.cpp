#include "app/cli/Commands.h"
#include "app/console/CourseOptions.h"
#include "core/course/MazeRecipe.h"
#include "core/formats/MazeFile.h"
#include "core/robots/RobotsLevels.h"

namespace raymaze {
namespace {

QList<QCommandLineOption> generatorOptions()
{
    return {{"algorithm",
             Cli::tr("How the passages are carved: %1. The default is the first.")
                 .arg(algorithmNames.all().join(", ")),
             "A"},
            {"loops", Cli::tr("Opens this share of the dead ends, from 0 to 100."), "PERCENT"},
            {"rooms", Cli::tr("Clears this many small halls."), "K"},
            {"doors", Cli::tr("Locks the way with this many doors, up to 3."), "K"}};
}

Layout layoutOf(Arguments& arguments)
{
    Layout layout;
    if (arguments.text("size").contains(u'x', Qt::CaseInsensitive)) {
        const QStringList sides = arguments.text("size").toLower().split(u'x');
        layout.cellsWide = sides[0].toInt();
        layout.cellsHigh = sides.size() == 2 ? sides[1].toInt() : 0;
        const auto [shorter, longer] = std::minmax(layout.cellsWide, layout.cellsHigh);
        if (shorter < minCellsASide || longer > maxCellsASide)
            arguments.reject("size", Cli::tr("a width and a height from %1 to %2, as in 20x12")
                                         .arg(minCellsASide)
                                         .arg(maxCellsASide));
    } else {
        layout.cellsWide = layout.cellsHigh =
            int(arguments.wholeNumber("size", minCellsASide, maxCellsASide));
    }
    layout.seed = CourseOptions::seed(arguments);
    if (arguments.has("algorithm"))
        layout.algorithm = arguments.choice("algorithm", algorithmNames);
    if (arguments.has("loops"))
        layout.loopsPercent = int(arguments.wholeNumber("loops", 0, 100));
    if (arguments.has("rooms"))
        layout.rooms = int(arguments.wholeNumber("rooms", 0, Layout::maxRooms));
    return layout;
}

std::optional<Maze> generatedMaze(Arguments& arguments, Mode mode)
{
    MazeRecipe recipe{mode, layoutOf(arguments)};
    recipe.robots = robotsInFreePlay(CourseOptions::difficulty(arguments));
    if (arguments.has("doors"))
        recipe.doors = int(arguments.wholeNumber("doors", 0, allKeyColours.size()));
    std::optional<Maze> maze = arguments.error() ? std::nullopt : recipe.generate();
    if (!maze)
        arguments.fail(Cli::tr("A maze of this size has no room for that many doors or rooms."));
    return maze;
}

std::optional<Maze> builtInLevel(Arguments& arguments, Mode mode)
{
    const Course course{mode, CourseOptions::source(arguments),
                        CourseOptions::difficulty(arguments)};
    for (const QCommandLineOption& option : generatorOptions()) {
        if (arguments.has(option.names().front()))
            arguments.fail(Cli::tr("--%1 needs --size and --seed.").arg(option.names().front()));
    }
    return arguments.error() ? std::nullopt : std::optional(*mazeOf(course));
}

ExitStatus printMaze(Arguments& arguments, Console& console)
{
    const Mode mode = arguments.choice("mode", modeNames);
    const bool isGenerated = arguments.has("size") && !arguments.has("level");
    const std::optional<Maze> maze =
        isGenerated ? generatedMaze(arguments, mode) : builtInLevel(arguments, mode);
    return maze && console.print(mazeFile(*maze)) ? ExitStatus::Fine : ExitStatus::BadInput;
}

} // namespace

CliCommand mazeCommand()
{
    return {"maze",
            Cli::tr("Prints a level or a seeded maze as a maze file."),
            {"raymaze-cli maze --mode MODE (--level N | --size N|WxH --seed S [OPTION...]) "
             "[--difficulty D]",
             Cli::tr("Prints the very maze that the game plays, as a maze file."),
             CourseOptions::options() << CourseOptions::difficultyOption() << generatorOptions()},
            printMaze};
}

} // namespace raymaze
