#pragma once

#include "core/base/FileError.h"
#include "core/maze/Maze.h"

#include <QCoreApplication>

class QIODevice;

namespace raymaze {

struct OpenedFile;
struct Pack;
struct Assumption;

/// In order of gravity.
enum class ExitStatus { Fine = 0, HasProblems = 1, BadInput = 2 };

/// A command's standard streams, and the files that it names.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    Console(QIODevice& input, QIODevice& output, QIODevice& messages, bool isWatched = false);

    /// On the process's own streams.
    static Console& standard();

    /// A result. Returns false, with a message, if it could not be written.
    bool print(const QByteArray& bytes);
    bool printLine(const QString& line) { return print(line.toUtf8() + '\n'); }
    /// A message.
    void say(const QString& line);
    void say(const QString& path, const FileError& error);

    /// A line that replaces the one before, shown only if messages go to a terminal. An empty one
    /// clears it, which must be done before anything else is printed.
    void showProgress(const QString& line);

    /// These say what went wrong themselves. "-" is standard input, or standard output.
    std::optional<QByteArray> readBytes(const QString& path);
    std::optional<QString> readText(const QString& path);
    /// For a maze from another program, it says what was assumed.
    std::optional<OpenedFile> open(const QString& path, const std::optional<QByteArray>& bytes);
    std::optional<OpenedFile> open(const QString& path);
    void say(const QString& path, const std::vector<Assumption>& assumptions);
    template <typename Value>
    std::optional<Value> read(const QString& path, Loaded<Value> (*parse)(const QString&))
    {
        const std::optional<QString> text = readText(path);
        return text ? valueOf(path, parse(*text)) : std::nullopt;
    }
    template <typename Value>
    std::optional<Value> valueOf(const QString& path, Loaded<Value> loaded)
    {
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

    static QString itemLabel(const QString& path, const Pack& pack, int index);

private:
    QIODevice& m_input;
    QIODevice& m_output;
    QIODevice& m_messages;
    /// Whether messages go to a terminal.
    bool m_isWatched;
    qsizetype m_progressLength = 0;
};

} // namespace raymaze
