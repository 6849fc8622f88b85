#include "app/cli/Commands.h"
#include "app/console/CourseOptions.h"
#include "core/formats/MazeFile.h"

namespace raymaze {
namespace {

ExitStatus printMaze(Arguments& arguments, Console& console)
{
    const Course course{arguments.choice("mode", modeNames), CourseOptions::source(arguments),
                        CourseOptions::difficulty(arguments)};
    if (arguments.error() || !console.print(mazeFile(*mazeOf(course))))
        return ExitStatus::BadInput;
    return ExitStatus::Fine;
}

} // namespace

CliCommand mazeCommand()
{
    return {"maze",
            Cli::tr("Prints a level or a seeded maze as a maze file."),
            {"raymaze-cli maze --mode MODE (--level N | --size N --seed S) [--difficulty D]",
             Cli::tr("Prints the very maze that the game plays, as a maze file."),
             CourseOptions::options() << CourseOptions::difficultyOption()},
            printMaze};
}

} // namespace raymaze
