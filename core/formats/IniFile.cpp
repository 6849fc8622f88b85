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

} // namespace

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
            cleaned.badLines.push_back(index + 1);
            line = mendedSection(line);
        }
    }
    cleaned.bytes = lines.join(u'\n').toUtf8();
    return cleaned;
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
