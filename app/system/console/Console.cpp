#include "app/system/console/Console.h"

#include "core/formats/TextFile.h"
#include "core/wording/FileErrorWords.h"
#include "core/wording/ImportWords.h"
#include "core/wording/PackWords.h"
#include "render/import/OpenedFile.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace raymaze {
namespace {

struct StandardStream : QFile {
    StandardStream(int descriptor, OpenMode mode)
    {
#ifdef Q_OS_WIN
        // Text mode would damage a picture that is piped out, or UTF-16 that is piped in.
        _setmode(descriptor, _O_BINARY);
#endif
        // A stream that cannot be opened is reported when it is used.
        std::ignore = open(descriptor, mode | Unbuffered);
    }

#ifdef Q_OS_WIN
    // A Windows console would read the bytes in its own code page. Changing that page is no remedy,
    // because every program in a pipeline shares it. Files and pipes get UTF-8, as on other
    // systems.
    qint64 writeData(const char* bytes, qint64 size) override
    {
        auto* const console = reinterpret_cast<HANDLE>(_get_osfhandle(handle()));
        if (DWORD consoleMode = 0; !GetConsoleMode(console, &consoleMode))
            return QFile::writeData(bytes, size);
        const QString text = QString::fromUtf8(bytes, size);
        DWORD written = 0;
        return WriteConsoleW(console, text.utf16(), DWORD(text.size()), &written, nullptr) ? size
                                                                                           : -1;
    }
#endif
};

} // namespace

Console::Console(QIODevice& input, QIODevice& output, QIODevice& messages, bool isTerminal)
    : m_input(input), m_output(output), m_messages(messages), m_isTerminal(isTerminal)
{}

Console& Console::standard()
{
    static StandardStream input(0, QIODevice::ReadOnly);
    static StandardStream output(1, QIODevice::WriteOnly);
    static StandardStream messages(2, QIODevice::WriteOnly);
    static Console console(input, output, messages, isatty(messages.handle()) != 0);
    return console;
}

bool Console::print(const QByteArray& bytes)
{
    if (m_output.write(bytes) == bytes.size())
        return true;
    say(tr("standard output"), {FileError::Cause::CannotWrite, {}, m_output.errorString()});
    return false;
}

void Console::say(const QString& line)
{
    m_messages.write(line.toUtf8() + '\n');
}

void Console::say(const QString& path, const FileError& error)
{
    say(FileErrorWords::describe(displayName(path), error));
}

void Console::say(const QString& path, const std::vector<Assumption>& assumptions)
{
    for (const Assumption& assumption : assumptions)
        say(displayName(path) + ": " + ImportWords::describe(assumption));
}

QString Console::displayName(const QString& path)
{
    return path == "-" ? tr("standard input") : path;
}

void Console::showProgress(const QString& line)
{
    if (m_isTerminal)
        m_messages.write((u'\r' + line.leftJustified(m_progressLength) + u'\r').toUtf8());
    m_progressLength = line.size();
}

std::optional<QByteArray> Console::readBytes(const QString& path)
{
    return valueOf(path, path == "-" ? raymaze::readBytes(m_input) : readFile(path));
}

std::optional<QString> Console::readText(const QString& path)
{
    const std::optional<QByteArray> bytes = readBytes(path);
    return bytes ? valueOf(path, decodeText(*bytes)) : std::nullopt;
}

std::optional<OpenedFile> Console::open(const QString& path, const std::optional<QByteArray>& bytes)
{
    std::optional<OpenedFile> file = bytes ? valueOf(path, openAnyFile(*bytes)) : std::nullopt;
    if (file && file->imported)
        say(path, file->imported->assumptions);
    return file;
}

std::optional<OpenedFile> Console::open(const QString& path)
{
    return open(path, readBytes(path));
}

QString Console::boardLabel(const QString& path, std::size_t index, std::size_t count)
{
    return count > 1 ? tr("%1, board %2").arg(displayName(path), QString::number(index + 1)) : path;
}

QString Console::itemLabel(const QString& path, const Pack& pack, int index)
{
    return displayName(path) + ", " + PackWords::label(pack, index);
}

bool Console::confirmNone(const QString& path, const QStringList& problems)
{
    for (const QString& problem : problems)
        say(displayName(path) + ": " + problem);
    return problems.isEmpty();
}

bool Console::write(const QString& path, const QByteArray& bytes)
{
    if (path == "-")
        return print(bytes);
    const auto error = writeFile(path, bytes);
    if (error)
        say(path, *error);
    return !error;
}

} // namespace raymaze
