#pragma once

#include "core/base/FileError.h"

#include <QCoreApplication>

class QIODevice;

namespace raymaze {

struct OpenedFile;
struct Pack;
struct Assumption;

/// A program's exit status. The values rise with gravity, so std::max() gives the worse of two.
enum class ExitStatus { Fine = 0, HasProblems = 1, BadInput = 2 };

/// A command's standard streams, and the files that it reads and writes. The path "-" stands for
/// standard input or output. A function that fails says why on the stream of messages.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    /// `isTerminal` says whether the messages go to a terminal.
    Console(QIODevice& input, QIODevice& output, QIODevice& messages, bool isTerminal = false);

    /// Returns the console on the process's own streams.
    static Console& standard();

    /// Writes a result to the output, and returns whether that worked.
    bool print(const QByteArray& bytes);
    bool printLine(const QString& line) { return print(line.toUtf8() + '\n'); }
    bool write(const QString& path, const QByteArray& bytes);

    /// Writes a line to the stream of messages.
    void say(const QString& line);
    void say(const QString& path, const FileError& error);
    void say(const QString& path, const std::vector<Assumption>& assumptions);
    /// Says each of the problems, and returns whether there were none.
    bool confirmNone(const QString& path, const QStringList& problems);
    /// Shows a line in place of the last one, if the messages go to a terminal. Clear it with an
    /// empty line before printing anything else.
    void showProgress(const QString& line);

    std::optional<QByteArray> readBytes(const QString& path);
    std::optional<QString> readText(const QString& path);
    /// Opens a file of any kind by its content. For an imported maze, it says what was assumed.
    std::optional<OpenedFile> open(const QString& path, const std::optional<QByteArray>& bytes);
    std::optional<OpenedFile> open(const QString& path);

    /// Reads a text file and parses it.
    template <typename Value>
    std::optional<Value> read(const QString& path, Loaded<Value> (*parse)(const QString&))
    {
        const std::optional<QString> text = readText(path);
        return text ? valueOf(path, parse(*text)) : std::nullopt;
    }

    /// Returns what was loaded from the file, or says why nothing was.
    template <typename Value>
    std::optional<Value> valueOf(const QString& path, Loaded<Value> loaded)
    {
        if (loaded)
            return std::move(*loaded);
        say(path, loaded.error());
        return std::nullopt;
    }

    // These name a file, one of its `count` boards, or an item of its pack, for a message.
    static QString displayName(const QString& path);
    static QString boardLabel(const QString& path, std::size_t index, std::size_t count);
    static QString itemLabel(const QString& path, const Pack& pack, int index);

private:
    QIODevice& m_input;
    QIODevice& m_output;
    QIODevice& m_messages;
    bool m_isTerminal;
    qsizetype m_progressLength = 0;
};

} // namespace raymaze
