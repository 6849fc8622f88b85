#include "app/cli/Commands.h"
#include "core/formats/JsonFields.h"
#include "core/formats/MazeFile.h"
#include "core/formats/RunFile.h"
#include "core/validation/Validation.h"
#include "editor/wording/ProblemWords.h"

namespace raymaze {
namespace {

Loaded<Maze> mazeInAnyFile(const QString& text)
{
    if (formatOf(text) != runFormat)
        return parseMaze(text);
    return parseRun(text).then([](const Run& run) { return Loaded<Maze>(*run.start.maze); });
}

ExitStatus checkFile(const QString& path, Console& console)
{
    const std::optional<Maze> maze = console.read(path, mazeInAnyFile);
    if (!maze)
        return ExitStatus::BadInput;

    const Problems problems = validate(*maze);
    const QString prefix = Console::displayName(path) + ": ";
    QStringList lines;
    for (const Problem& problem : problems)
        lines << prefix + ProblemWords::describe(problem);
    if (problems.empty())
        lines << prefix + Cli::tr("no problems");
    if (!console.printLine(lines.join(u'\n')))
        return ExitStatus::BadInput;
    return isPlayable(problems) ? ExitStatus::Fine : ExitStatus::HasProblems;
}

ExitStatus checkFiles(Arguments& arguments, Console& console)
{
    ExitStatus worst = ExitStatus::Fine;
    for (const QString& path : arguments.files())
        worst = std::max(worst, checkFile(path, console));
    return worst;
}

} // namespace

CliCommand checkCommand()
{
    return {
        "check",
        Cli::tr("Lists the problems of files."),
        {"raymaze-cli check FILE...",
         Cli::tr("Lists each file's problems, one a line. Warnings alone leave the exit status 0."),
         {},
         1,
         std::numeric_limits<int>::max()},
        checkFiles};
}

} // namespace raymaze
