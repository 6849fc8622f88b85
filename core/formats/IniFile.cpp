#include "core/formats/IniFile.h"

#include "core/formats/TextFile.h"

#include <QFile>
#include <QSettings>
#include <QTemporaryDir>

namespace raymaze {
namespace {

/// Returns a line without its comment. Returns nothing if it is not text, or if QSettings would run
/// on into the next line, as it does after an open quote or a final backslash.
std::optional<QString> contentOf(const QString& line)
{
    QString content;
    bool isQuoted = false;
    bool isEscaped = false;
    for (const QChar character : line.startsWith(u'#') ? QString() : line) {
        if (character == u';' && !isQuoted && !isEscaped)
            break;
        if (character == QChar::Null || character == QChar::ReplacementCharacter)
            return std::nullopt;
        if (character == u'"' && !isEscaped)
            isQuoted = !isQuoted;
        isEscaped = character == u'\\' && !isEscaped;
        content += character;
    }
    return isQuoted || isEscaped ? std::nullopt : std::optional(content);
}

bool isReadable(const QString& line)
{
    const std::optional<QString> content = contentOf(line);
    return content &&
           (content->isEmpty() || content->contains(line.startsWith(u'[') ? u']' : u'='));
}

QStringList linesOf(const QByteArray& bytes)
{
    QString text = decoderFor(bytes)(bytes);
    QStringList lines = text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
    for (QString& line : lines)
        line = line.trimmed();
    return lines;
}

QVariantMap valuesIn(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values.insert(key, file.value(key));
    return values;
}

/// Has QSettings read the content of a file's lines.
QVariantMap valuesOfLines(const QString& path, const QByteArray& bytes, QStringList lines)
{
    for (QString& line : lines)
        line = contentOf(line).value_or(QString());
    const QByteArray content = lines.join(u'\n').toUtf8();
    if (content == bytes)
        return valuesIn(path);
    // QSettings reads only files, and only UTF-8. With no room for a copy, it gets the original.
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath("copy.ini");
    return valuesIn(scratch.isValid() && !writeFile(copy, content) ? copy : path);
}

} // namespace

Loaded<QVariantMap> readIniFile(const QString& path)
{
    return readFile(path).then([&path](const QByteArray& bytes) -> Loaded<QVariantMap> {
        const QStringList lines = linesOf(bytes);
        if (const auto bad = std::ranges::find_if_not(lines, isReadable); bad != lines.end())
            return FileError{FileError::Cause::BadIniLine, {.line = int(bad - lines.begin()) + 1}};
        return valuesOfLines(path, bytes, lines);
    });
}

Loaded<QVariantMap> salvageIniFile(const QString& path)
{
    return readFile(path).then([&path](const QByteArray& bytes) -> Loaded<QVariantMap> {
        return valuesOfLines(path, bytes, linesOf(bytes));
    });
}

// On a nearly full disk, QSettings writes an empty file and reports success. So it writes a copy,
// which is read back before it takes the place of the original.
std::optional<FileError> writeIniFile(const QString& path, const QVariantMap& values)
{
    const QTemporaryDir scratch(path + "-XXXXXX");
    if (!scratch.isValid())
        return writeError(path, scratch.errorString());
    QSettings copy(scratch.filePath("copy.ini"), QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange())
        copy.setValue(key, value);
    copy.sync();

    // It is read under another name, or QSettings would answer from its memory.
    const QString writtenPath = scratch.filePath("written.ini");
    QFile::rename(copy.fileName(), writtenPath);
    const QSettings written(writtenPath, QSettings::IniFormat);
    const auto isWritten = [&](const QString& key) {
        return written.value(key).toStringList() == copy.value(key).toStringList();
    };
    const Loaded<QByteArray> bytes = readFile(writtenPath);
    if (!bytes || !std::ranges::all_of(values.keys(), isWritten))
        return FileError{FileError::Cause::CutShort};
    return writeFile(path, *bytes);
}

} // namespace raymaze
