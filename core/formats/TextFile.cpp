#include "core/formats/TextFile.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <cstring>

namespace raymaze {
namespace {

/// Checks whether a text has the larger size limit: it is a pack, a run, a saved game or a list of
/// boards, or it holds pictures.
bool mayBeLarge(const QString& text)
{
    static const QRegularExpression holdsMany(
        R"re("\s*raymaze-(pack|run|saved-game)\s*"|"raymaze-board"[^\n]*+\s*+\{|"pictures"\s*+:\s*+\[)re",
        QRegularExpression::CaseInsensitiveOption);
    return holdsMany.match(text).hasMatch();
}

} // namespace

Place placeInText(QStringView text, qsizetype offset)
{
    const QStringView before = text.left(offset);
    return {.line = int(before.count(u'\n')) + 1,
            .column = int(before.size() - before.lastIndexOf(u'\n'))};
}

QStringDecoder decoderFor(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
}

Loaded<QString> decodeText(const QByteArray& bytes)
{
    QStringDecoder decoder = decoderFor(bytes);
    QString text = decoder(bytes);
    if (bytes.size() > maxPackBytes ||
        (bytes.size() > maxFileBytes && (decoder.hasError() || !mayBeLarge(text))))
        return FileError{FileError::Cause::TooManyBytes};
    text.replace("\r\n", "\n").replace(u'\r', u'\n');

    const qsizetype damage =
        text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    if (damage >= 0 || decoder.hasError())
        return FileError{FileError::Cause::NotText,
                         placeInText(text, damage >= 0 ? damage : text.size())};
    if (QStringView(text).trimmed().isEmpty())
        return FileError{FileError::Cause::Empty};
    return text;
}

Loaded<QByteArray> readBytes(QIODevice& device)
{
    QByteArray bytes;
    std::array<char, 1 << 14> chunk{};
    while (const qint64 count = device.read(chunk.data(), chunk.size())) {
        if (count < 0)
            return FileError{FileError::Cause::CannotRead, {}, device.errorString()};
        bytes.append(chunk.data(), count);
        if (bytes.size() > maxPackBytes)
            return FileError{FileError::Cause::TooManyBytes};
    }
    return bytes;
}

Loaded<QString> readTextFile(const QString& path)
{
    return readFile(path).then(decodeText);
}

Loaded<QByteArray> readFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        return FileError{FileError::Cause::IsFolder};
    QFile file(path);
    if (file.open(QIODevice::ReadOnly))
        return readBytes(file);
    // Report a missing file in the same words on Windows as elsewhere, for the sake of scripts.
    const bool isMissing = !file.exists() && QFileInfo(QFileInfo(path).path()).isReadable();
    return FileError{FileError::Cause::CannotRead,
                     {},
                     isMissing ? QString::fromLocal8Bit(std::strerror(ENOENT))
                               : file.errorString()};
}

std::optional<FileError> writeReadableFile(const QString& path, const QByteArray& bytes)
{
    if (bytes.size() > maxFileBytes && !decodeText(bytes))
        return FileError{FileError::Cause::TooManyBytes};
    return writeFile(path, bytes);
}

FileError writeError(const QString& path, const QString& systemsReason)
{
    // A file is replaced by a new one beside it, so its folder has to be writable too.
    const QFileInfo file(path);
    const QFileInfo folder(file.exists() ? file.canonicalPath() : file.absolutePath());
    const bool isStream = file.exists() && !file.isFile();
    if (folder.isDir() && !folder.isWritable() && !isStream)
        return {FileError::Cause::ReadOnlyFolder, {}, QDir::toNativeSeparators(folder.filePath())};
    return {FileError::Cause::CannotWrite, {}, systemsReason};
}

std::optional<FileError> writeFile(const QString& path, const QByteArray& bytes)
{
    if (QFileInfo(path).isDir())
        return FileError{FileError::Cause::IsFolder};

    QSaveFile replacement(path);
    QFile stream(path);
    // A pipe or a device such as /dev/stdout is written to, not replaced.
    const bool isStream = stream.exists() && !QFileInfo(path).isFile();
    QFileDevice& file = isStream ? static_cast<QFileDevice&>(stream) : replacement;
    // Flushed first, because commit() overlooks a full disk in some versions of Qt.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        (isStream || replacement.commit()))
        return std::nullopt;
    return writeError(path, file.errorString());
}

} // namespace raymaze
