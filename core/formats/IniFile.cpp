#include "core/formats/IniFile.h"

#include "core/formats/TextFile.h"

#include <QFile>
#include <QRegularExpression>
#include <QSettings>
#include <QStringDecoder>
#include <QTemporaryDir>

namespace raymaze {
namespace {

bool isWellFormedIniLine(const QString& line)
{
    static const QRegularExpression wellFormed(
        R"re(^(?:
               \[ [^\[\]"]+ \] \s*                                      # a section
             | [^=\[";]+ = (?: [^"\\;] | \\. | "(?:[^"\\]|\\.)*+" )*+  # a value, with its quotes closed
             )? (?:;.*)? $                                              # a comment
          )re",
        QRegularExpression::ExtendedPatternSyntaxOption);
    const bool isText = !line.contains(QChar::Null) && !line.contains(QChar::ReplacementCharacter);
    return isText && wellFormed.match(line.trimmed()).hasMatch();
}

/// Without its heading, a section's values would fall to the section before it.
QString mendedSection(const QString& line)
{
    static const QRegularExpression lacksABracket(R"(^\s*(?|\[(\w+)|(\w+)\])\s*$)");
    const QRegularExpressionMatch match = lacksABracket.match(line);
    return match.hasMatch() ? u'[' + match.captured(1) + u']' : QString();
}

QMap<QString, QStringList> valuesIn(const QSettings& file, const QStringList& keys)
{
    QMap<QString, QStringList> values;
    for (const QString& key : keys)
        values[key] = file.value(key).toStringList();
    return values;
}

/// An INI file made fit for QSettings.
struct CleanedIni {
    static CleanedIni of(const QByteArray& file);

    /// In UTF-8, without the bad lines, any of which could make QSettings lose those after it.
    QByteArray bytes;
    /// It counts from 1.
    std::optional<int> firstBadLine;
};

CleanedIni CleanedIni::of(const QByteArray& file)
{
    QStringDecoder decode(QStringConverter::encodingForData(file).value_or(QStringConverter::Utf8));
    static const QRegularExpression loneReturn("\\r(?!\\n)");
    // After a comma, a hash is the name of a key.
    static const QRegularExpression hashComment(R"((?:^\s*|(?<=\w)\s+)\K#)");
    QStringList lines = QString(decode(file)).replace(loneReturn, "\n").split(u'\n');
    CleanedIni cleaned;
    for (int index = 0; index < lines.size(); ++index) {
        QString& line = lines[index];
        if (const qsizetype hash = line.indexOf(hashComment);
            hash >= 0 && !line.first(hash).contains(u';'))
            line[hash] = u';';
        if (!isWellFormedIniLine(line)) {
            cleaned.firstBadLine = cleaned.firstBadLine.value_or(index + 1);
            line = mendedSection(line);
        }
    }
    cleaned.bytes = lines.join(u'\n').toUtf8();
    return cleaned;
}

QVariantMap valuesOfCleanFile(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values.insert(key, file.value(key));
    return values;
}

// QSettings reads nothing but files.
Loaded<QVariantMap> valuesOf(const CleanedIni& cleaned)
{
    const QTemporaryDir scratch;
    const QString path = scratch.filePath("clean.ini");
    if (!scratch.isValid() || writeFile(path, cleaned.bytes))
        return FileError{FileError::Cause::CannotRead, {}, scratch.errorString()};
    return valuesOfCleanFile(path);
}

} // namespace

Loaded<QVariantMap> readIniFile(const QString& path)
{
    return readFile(path).then([&path](const QByteArray& file) -> Loaded<QVariantMap> {
        const CleanedIni cleaned = CleanedIni::of(file);
        if (cleaned.firstBadLine)
            return FileError{FileError::Cause::BadIniLine, {.line = *cleaned.firstBadLine}};
        return cleaned.bytes == file ? valuesOfCleanFile(path) : valuesOf(cleaned);
    });
}

Loaded<QVariantMap> goodLinesOfIniFile(const QString& path)
{
    return readFile(path).then(
        [](const QByteArray& file) { return valuesOf(CleanedIni::of(file)); });
}

// On a nearly full disk, QSettings replaces its file by an empty one and reports success. So it
// works on a copy, which is read back before it takes the place of the original.
std::optional<FileError> changeIniFile(const QString& path, const QVariantMap& changes)
{
    const Loaded<QByteArray> original = QFile::exists(path) ? readFile(path) : QByteArray();
    if (!original)
        return original.error();
    const QTemporaryDir scratch(path + "-XXXXXX");
    if (!scratch.isValid())
        return writeError(path, scratch.errorString());
    const QString copyPath = scratch.filePath("copy.ini");
    if (auto error = writeFile(copyPath, CleanedIni::of(*original).bytes))
        return error;

    QSettings copy(copyPath, QSettings::IniFormat);
    for (const auto& [key, value] : changes.asKeyValueRange())
        copy.setValue(key, value);
    const QMap<QString, QStringList> wanted = valuesIn(copy, copy.allKeys());
    copy.sync();

    // Under another name, or QSettings would answer from its memory.
    const QString writtenPath = scratch.filePath("written.ini");
    QFile::rename(copyPath, writtenPath);
    const Loaded<QByteArray> written = readFile(writtenPath);
    // By the same keys: on Windows, two spellings of a key are written as one.
    if (!written || valuesIn(QSettings(writtenPath, QSettings::IniFormat), wanted.keys()) != wanted)
        return FileError{FileError::Cause::CutShort};
    return writeFile(path, *written);
}

} // namespace raymaze
