#include "app/shell/Launch.h"

#include "app/games/uncanny/NewGames.h"
#include "app/system/console/Arguments.h"
#include "core/base/Background.h"
#include "core/course/Game.h"
#include "render/import/OpenedFile.h"
#include "render/import/PictureFile.h"

#include <QtConcurrentRun>

namespace raymaze {
namespace {

Arguments::Usage launchUsage()
{
    QList<QCommandLineOption> options = CourseOptions::options(gameNames.all());
    options.append(
        {"renderer",
         Launch::tr("One of %1, in place of the setting.").arg(rendererNames.all().join(", ")),
         "NAME"});
    options.append({"edit", Launch::tr("Opens the editor, with FILE if one is given.")});
    options.append(
        {"from-desktop", Launch::tr("Shows a file's faults in the window, and goes on.")});
    options.append({"version", Launch::tr("Shows the version.")});
    return {
        "raymaze [FILE] [--edit] [--mode MODE] [--level N] [--size N] [--seed S] [--renderer NAME]",
        Launch::tr("Shows the home screen or, given a file or a game, its start screen.\nFor "
                   "Uncanny, --size is from 3 to 8."),
        options, 0, 1};
}

OpenRequest boardFromOptions(Arguments& arguments)
{
    if (arguments.has("level"))
        arguments.fail(Launch::tr("Uncanny has no levels."));
    if (!arguments.has("size") && !arguments.has("seed"))
        return RulesChoice();
    const int size =
        arguments.has("size") ? CourseOptions::boardSize(arguments) : usualBoardSizes.back();
    if (!arguments.has("seed"))
        return freshGame(size, {}).value();
    return generatedGame(size, CourseOptions::seed(arguments), {}).value();
}

OpenRequest requestFromOptions(Arguments& arguments)
{
    const auto mode =
        mazeModeOf(arguments.has("mode") ? arguments.choice("mode", gameNames) : Game::Explore);
    if (!mode)
        return boardFromOptions(arguments);
    if (!arguments.has("level") && !arguments.has("size") && !arguments.has("seed"))
        return Course{*mode, Level{}};
    const FreePlay fallback{freePlaySizes(*mode).front(), QRandomGenerator::global()->generate()};
    return Course{*mode, CourseOptions::source(arguments, fallback)};
}

} // namespace

Result<CheckedFile, ExitStatus> Launch::SlowFile::conclude(Console& console) const
{
    const std::optional<CheckedFile> file = console.valueOf(path, check.result());
    if (!file)
        return ExitStatus::BadInput;
    if (file->imported)
        console.say(path, file->imported->assumptions);
    if (file->request)
        return *file;
    console.confirmNone(path, file->request.error());
    return ExitStatus::HasProblems;
}

Result<Launch, ExitStatus> Launch::parse(const QStringList& words, Console& console,
                                         std::chrono::milliseconds patience)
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
        launch.request = requestFromOptions(arguments);
    if (launch.request && !arguments.files().isEmpty())
        arguments.fail(tr("A file cannot be given with --mode, --level, --size or --seed."));
    if (arguments.has("edit")) {
        launch.edit = arguments.files().value(0);
        if (launch.request || launch.edit == "-")
            arguments.fail(tr("--edit takes a file on disk, or nothing."));
    }
    if (arguments.error()) {
        console.say("raymaze: " + *arguments.error());
        console.say(tr("Usage: %1").arg(launchUsage().synopsis));
        return ExitStatus::BadInput;
    }
    if (arguments.files().isEmpty())
        return launch;

    const QString path = arguments.files().front();
    if (arguments.has("from-desktop")) {
        launch.unreadFile = launch.edit ? std::nullopt : std::optional(path);
        return launch;
    }
    const std::optional<QByteArray> bytes = console.readBytes(path);
    // The editor lets the author point out a maze that is not found in a picture.
    if (!bytes || (launch.edit && !DecodedPicture::of(*bytes) && !console.open(path, bytes)))
        return ExitStatus::BadInput;
    if (launch.edit)
        return launch;

    const auto check = [bytes = *bytes, origin = path == "-" ? QString() : path](
                           QPromise<Loaded<CheckedFile>>& promise) {
        promise.addResult(CheckedFile::of(bytes, origin, reportTo(promise)));
    };
    const SlowFile file{path, QtConcurrent::run(awaitedPool(), check)};
    if (!awaitedPool()->waitForDone(int(patience.count()))) {
        launch.slowFile = file;
        return launch;
    }
    const auto checked = file.conclude(console);
    if (!checked)
        return checked.error();
    launch.request = *checked->request;
    launch.imported = checked->imported;
    return launch;
}

} // namespace raymaze
