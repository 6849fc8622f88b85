#include "app/cli/Commands.h"
#include "core/formats/MazeFile.h"
#include "core/formats/RunFile.h"
#include "core/run/Bot.h"
#include "core/wording/ProblemWords.h"
#include "render/import/OpenedFile.h"

namespace raymaze {
namespace {

constexpr EnumNames<Outcome, 3> outcomeNames{{"unfinished", "won", "lost"}};

double secondsShown(const World& world)
{
    return double(hundredthsIn(world.ticks)) / 100;
}

QString summary(const Simulation& end)
{
    const QString line = Cli::tr("outcome: %1\nseconds: %2\nscore: %3")
                             .arg(outcomeNames.of(end.world().outcome))
                             .arg(secondsShown(end.world()), 0, 'f', 2)
                             .arg(end.score());
    return end.robots() ? line + Cli::tr("\nshield: %1\nrobots left: %2")
                                     .arg(end.robots()->shield)
                                     .arg(end.robots()->robotsLeft())
                        : line;
}

QString jsonSummary(const Simulation& end)
{
    QJsonObject object{{"outcome", outcomeNames.of(end.world().outcome)},
                       {"seconds", secondsShown(end.world())},
                       {"score", end.score()},
                       {"ticks", end.world().ticks}};
    if (end.robots()) {
        object.insert("shield", end.robots()->shield);
        object.insert("robotsLeft", end.robots()->robotsLeft());
    }
    return jsonLine(object);
}

std::optional<Maze> readMaze(const QString& path, Console& console)
{
    const std::optional<OpenedFile> file = console.open(path);
    if (!file)
        return std::nullopt;
    // Another kind of file is parsed as a maze only to have the parser say what it lacks.
    const Maze* maze = std::get_if<Maze>(&file->content);
    return maze ? *maze : console.valueOf(path, parseMaze(file->text));
}

ExitStatus letBotPlay(Arguments& arguments, Console& console)
{
    const Difficulty difficulty = CourseOptions::difficulty(arguments);
    const Seed seed = arguments.has("seed") ? CourseOptions::seed(arguments) : 0;
    const QString output = arguments.outputPath("output");
    if (arguments.error())
        return ExitStatus::BadInput;
    const QString path = arguments.files().front();
    std::optional<Maze> maze = readMaze(path, console);
    if (!maze)
        return ExitStatus::BadInput;
    if (!console.confirmNone(path, ProblemWords::reasonsAgainstPlaying(*maze)))
        return ExitStatus::HasProblems;

    const Run run =
        autoplay(RunStart::of(std::make_shared<Maze>(std::move(*maze)), difficulty), seed);
    const Loaded<QByteArray> file = runFileWithinLimit(run);
    if (!file) {
        console.say(output, file.error());
        return ExitStatus::HasProblems;
    }
    return writeStatus(console.write(output, *file) &&
                       (output == "-" || console.printLine(summary(playThrough(run)))));
}

ExitStatus replayFile(Arguments& arguments, Console& console)
{
    const QString path = arguments.files().front();
    const std::optional<Run> run = console.read(path, parseRun);
    if (!run)
        return ExitStatus::BadInput;
    if (!console.confirmNone(path, ProblemWords::reasonsAgainstPlaying(*run->start.maze)))
        return ExitStatus::HasProblems;
    const Simulation end = playThrough(*run);
    return writeStatus(console.printLine(arguments.has("json") ? jsonSummary(end) : summary(end)));
}

} // namespace

CliCommand autoplayCommand()
{
    return {
        "autoplay",
        Cli::tr("Lets a bot play a maze, and records the run."),
        {"raymaze-cli autoplay FILE [--difficulty D] [--seed S] -o OUT.rayrun",
         Cli::tr(
             "A bot plays a maze by the same commands as a player, and with a person's limits."),
         {CourseOptions::difficultyOption(),
          {"seed", Cli::tr("Varies the bot's aim. The default is 0."), "S"},
          {{"o", "output"}, Cli::tr("The run file to write."), "OUT.rayrun"}},
         1,
         1},
        letBotPlay};
}

CliCommand replayCommand()
{
    return {"replay",
            Cli::tr("Plays a run again, and prints how it ends."),
            {"raymaze-cli replay FILE.rayrun [--json]",
             Cli::tr("Plays a run again without a window. The outcome is won, lost or unfinished."),
             {{"json", Cli::tr("Prints one JSON object.")}},
             1,
             1},
            replayFile};
}

} // namespace raymaze
