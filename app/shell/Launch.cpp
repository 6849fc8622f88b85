#include "app/shell/Launch.h"

#include "app/cli/CourseOptions.h"

#include <QRandomGenerator>

namespace raymaze {
namespace {

Arguments::Usage launchUsage()
{
    QList<QCommandLineOption> options = CourseOptions::options();
    options.append(
        {"renderer",
         Launch::tr("One of %1, in place of the setting.").arg(rendererNames.all().join(", ")),
         "NAME"});
    options.append({"version", Launch::tr("Shows the version.")});
    return {"raymaze [FILE] [--mode MODE] [--level N] [--size N] [--seed S] [--renderer NAME]",
            Launch::tr("Shows the home screen or, given a maze file or a game, its start screen."),
            options, 0, 1};
}

Course courseFromOptions(Arguments& arguments)
{
    const Mode mode = arguments.has("mode") ? arguments.choice("mode", modeNames) : Mode::Explore;
    if (!arguments.has("level") && !arguments.has("size") && !arguments.has("seed"))
        return {mode, Level{}};
    const FreePlay fallback{freePlaySizes(mode).front(), QRandomGenerator::global()->generate()};
    return {mode, CourseOptions::source(arguments, fallback)};
}

} // namespace

Result<Launch, ExitStatus> Launch::parse(const QStringList& words, Console& console)
{
    Arguments arguments(launchUsage(), words);
    if (arguments.wantsHelp() || arguments.has("version")) {
        console.printLine(arguments.wantsHelp() ? arguments.helpText().trimmed()
                                                : "raymaze " RAYMAZE_VERSION);
        return ExitStatus::Fine;
    }

    Launch launch;
    if (arguments.has("renderer"))
        launch.renderer = arguments.choice("renderer", rendererNames);
    if (CourseOptions::areGiven(arguments))
        launch.course = courseFromOptions(arguments);
    if (launch.course && !arguments.files().isEmpty())
        arguments.fail(tr("A file cannot be given with --mode, --level, --size or --seed."));
    if (arguments.error()) {
        console.say("raymaze: " + *arguments.error());
        console.say(tr("Usage: %1").arg(launchUsage().synopsis));
        return ExitStatus::BadInput;
    }

    if (!arguments.files().isEmpty()) {
        auto maze = console.readPlayableMaze(arguments.files().front());
        if (!maze)
            return maze.error();
        launch.course = customCourse(std::move(*maze));
    }
    return launch;
}

} // namespace raymaze
