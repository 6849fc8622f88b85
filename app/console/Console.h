#pragma once

#include "core/formats/FileError.h"
#include "core/maze/Maze.h"

#include <QCoreApplication>

class QIODevice;

namespace raymaze {

/// In order of gravity.
enum class ExitStatus { Fine = 0, HasProblems = 1, BadInput = 2 };

/// A command's standard streams, and the files that it names.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    Console(QIODevice& input, QIODevice& output, QIODevice& messages);

    /// On the process's own streams.
    static Console& standard();

    /// A result. Returns false, with a message, if it could not be written.
    bool print(const QByteArray& bytes);
    bool printLine(const QString& line) { return print(line.toUtf8() + '\n'); }
    /// A message.
    void say(const QString& line);
    void say(const QString& path, const FileError& error);

    /// These say what went wrong themselves. "-" is standard input, or standard output.
    template <typename Value>
    std::optional<Value> read(const QString& path, Loaded<Value> (*parse)(const QString&))
    {
        Loaded<Value> loaded = readText(path).then(parse);
        if (loaded)
            return std::move(*loaded);
        say(path, loaded.error());
        return std::nullopt;
    }
    /// Says each of the problems, and returns whether there were none.
    bool confirmNone(const QString& path, const QStringList& problems);
    Result<Maze, ExitStatus> readPlayableMaze(const QString& path);
    bool write(const QString& path, const QByteArray& bytes);

    static QString displayName(const QString& path);
    /// Names one of a file's boards.
    static QString boardLabel(const QString& path, std::size_t index, std::size_t count);

private:
    Loaded<QString> readText(const QString& path);

    QIODevice& m_input;
    QIODevice& m_output;
    QIODevice& m_messages;
};

} // namespace raymaze
