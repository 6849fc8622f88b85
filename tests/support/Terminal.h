#pragma once

#include "app/cli/Commands.h"

#include <QBuffer>

namespace raymaze::test {

/// A console whose streams a test can fill and read.
struct Terminal {
    explicit Terminal(const QByteArray& typed = {})
    {
        input.setData(typed);
        if (!input.open(QIODevice::ReadOnly) || !output.open(QIODevice::WriteOnly) ||
            !messages.open(QIODevice::WriteOnly))
            qFatal("Cannot open a buffer");
    }

    QBuffer input;
    QBuffer output;
    QBuffer messages;
    Console console{input, output, messages};
};

struct CliResult {
    int status;
    QByteArray output;
    QByteArray messages;
};

/// Runs raymaze-cli with the words of a line, and then further ones that may hold spaces.
inline CliResult cli(const QString& line, const QByteArray& input = {},
                     const QStringList& further = {})
{
    Terminal terminal(input);
    const ExitStatus status =
        runCli(line.split(u' ', Qt::SkipEmptyParts) + further, terminal.console);
    return {int(status), terminal.output.data(), terminal.messages.data()};
}

} // namespace raymaze::test
