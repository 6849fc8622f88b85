#include "app/cli/Commands.h"

#include "core/wording/FileErrorWords.h"

namespace raymaze {
namespace {

QString overview(const std::vector<CliCommand>& commands)
{
    QString text = Cli::tr("Usage: raymaze-cli COMMAND [OPTIONS]\n\nCommands:\n");
    for (const CliCommand& command : commands)
        text += "  " + command.name.leftJustified(16) + command.summary + u'\n';
    return text +
           Cli::tr(
               "\nEach command has its own --help. A FILE of - is standard input.\n"
               "Exit status: 0 fine; 1 the input has problems; 2 bad usage or unreadable input.");
}

ExitStatus runCommand(const CliCommand& command, const QStringList& words, Console& console)
{
    Arguments arguments(command.usage, words);
    if (arguments.wantsHelp())
        return writeStatus(console.printLine(arguments.helpText().trimmed()));
    const ExitStatus status =
        arguments.error() ? ExitStatus::BadInput : command.run(arguments, console);
    if (arguments.error()) {
        console.say("raymaze-cli " + command.name + ": " + *arguments.error());
        console.say(Cli::tr("Usage: %1").arg(command.usage.synopsis));
    }
    return status;
}

} // namespace

ExitStatus runCli(const QStringList& words, Console& console)
{
    std::vector<CliCommand> commands{mazeCommand(), importCommand(),   checkCommand(),
                                     shotCommand(), autoplayCommand(), replayCommand(),
                                     packCommand(), sheetCommand()};
    std::ranges::copy(uncannyCommands(), std::back_inserter(commands));
    for (const CliCommand& command : commands) {
        const QStringList name = command.name.split(u' ');
        if (words.mid(0, name.size()) == name)
            return runCommand(command, words.mid(name.size()), console);
    }

    const bool namesGroup = words.value(0) == "uncanny";
    if (namesGroup)
        std::erase_if(commands, [](const CliCommand& command) {
            return !command.name.startsWith("uncanny");
        });
    const QString word = words.value(namesGroup ? 1 : 0);
    if (word == "--help" || word == "-h" || word == "help")
        return writeStatus(console.printLine(overview(commands).trimmed()));
    if (word == "--version")
        return writeStatus(console.printLine("raymaze-cli " RAYMAZE_VERSION));
    if (!word.isEmpty())
        console.say(
            Cli::tr("raymaze-cli: Unknown command \"%1\".").arg(FileErrorWords::excerpt(word)));
    console.say(overview(commands));
    return ExitStatus::BadInput;
}

} // namespace raymaze
