#pragma once

#include "app/system/console/Arguments.h"
#include "app/system/console/Console.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

// The commands of raymaze-cli. A command that finds a mistake in its arguments returns BadInput,
// and leaves it to runCli() to print the message.
namespace raymaze {

/// One command: its name, its help, and the function that runs it.
struct CliCommand {
    QString name; ///< one word, or two
    QString summary;
    Arguments::Usage usage;
    ExitStatus (*run)(Arguments& arguments, Console& console);
};

/// The context in which the commands' texts are translated.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// Returns the status of a command whose last step was to write its result.
inline ExitStatus writeStatus(bool isWritten)
{
    return isWritten ? ExitStatus::Fine : ExitStatus::BadInput;
}

inline QString jsonLine(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

CliCommand mazeCommand();
CliCommand importCommand();
CliCommand checkCommand();
CliCommand shotCommand();
CliCommand autoplayCommand();
CliCommand replayCommand();
CliCommand packCommand();
CliCommand sheetCommand();
CliCommand solveCommand();
/// Returns every command that begins with "uncanny", solveCommand() among them.
std::vector<CliCommand> uncannyCommands();

/// Runs the program. `words` are the arguments after its name.
ExitStatus runCli(const QStringList& words, Console& console);

} // namespace raymaze
