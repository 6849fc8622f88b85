#include "app/cli/Commands.h"
#include "core/course/ShareCode.h"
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
    QString text = Cli::tr("outcome: %1\nseconds: %2\nscore: %3")
                       .arg(outcomeNames.of(end.world().outcome))
                       .arg(secondsShown(end.world()), 0, 'f', 2)
                       .arg(end.score());
    const RobotsState* fight = end.robots();
    if (fight)
        text +=
            Cli::tr("\nshield: %1\nrobots left: %2").arg(fight->shield).arg(fight->robotsLeft());
    if (fight && fight->isExpedition())
        text += Cli::tr("\nfloors: %1").arg(fight->floorsFinished());
    return text;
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
        if (end.robots()->isExpedition())
            object.insert("floors", end.robots()->floorsFinished());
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

/// Returns the run, still without commands, of the maze or the expedition that the arguments name.
Result<Run, ExitStatus> gameToPlay(Arguments& arguments, Console& console)
{
    const Difficulty difficulty = CourseOptions::difficulty(arguments);
    if (arguments.has("expedition") != arguments.files().isEmpty())
        arguments.fail(Cli::tr("Give either a file or --expedition."));
    if (arguments.has("expedition")) {
        const Course course = expeditionCourse(
            Seed(arguments.wholeNumber("expedition", 0, std::numeric_limits<Seed>::max())),
            difficulty);
        if (!arguments.error())
            return Run{.start = startOf(course), .code = shareCode(course).value()};
    }
    if (arguments.error())
        return ExitStatus::BadInput;
    const QString path = arguments.files().front();
    std::optional<Maze> maze = readMaze(path, console);
    if (!maze)
        return ExitStatus::BadInput;
    if (!console.confirmNone(path, ProblemWords::reasonsAgainstPlaying(*maze)))
        return ExitStatus::HasProblems;
    return Run{RunStart::of(std::make_shared<Maze>(std::move(*maze)), difficulty)};
}

ExitStatus letBotPlay(Arguments& arguments, Console& console)
{
    const Seed seed = arguments.has("seed") ? CourseOptions::seed(arguments) : 0;
    const QString output = arguments.outputPath("output");
    const Result<Run, ExitStatus> game = gameToPlay(arguments, console);
    if (!game)
        return game.error();

    Run run = autoplay(game->start, seed, Run::maxTicks,
                       arguments.has("pacifist") ? Bot::Temper::Pacifist : Bot::Temper::Fighter);
    run.code = game->code;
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
    if (!console.confirmNone(path, ProblemWords::reasonsAgainstPlaying(run->start)))
        return ExitStatus::HasProblems;
    const Simulation end = playThrough(*run);
    return writeStatus(console.printLine(arguments.has("json") ? jsonSummary(end) : summary(end)));
}

} // namespace

CliCommand autoplayCommand()
{
    return {
        "autoplay",
        Cli::tr("Lets a bot play a maze or an expedition, and records the run."),
        {"raymaze-cli autoplay (FILE | --expedition SEED) [--difficulty D] [--seed S] [--pacifist] "
         "-o OUT.rayrun",
         Cli::tr(
             "A bot plays a maze by the same commands as a player, and with a person's limits."),
         {{"expedition", Cli::tr("Plays the expedition of this seed, in place of a file."), "SEED"},
          CourseOptions::difficultyOption(),
          {"pacifist", Cli::tr("The bot never fires.")},
          {"seed", Cli::tr("Varies the bot's aim. The default is 0."), "S"},
          {{"o", "output"}, Cli::tr("The run file to write."), "OUT.rayrun"}},
         0,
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
