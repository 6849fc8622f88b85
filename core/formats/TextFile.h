#pragma once

#include "core/base/FileError.h"

#include <QStringDecoder>

#include <optional>

class QIODevice;

namespace raymaze {

inline constexpr int maxFileMebibytes = 8;
inline constexpr qsizetype maxFileBytes = qsizetype(maxFileMebibytes) << 20;
/// For a picture, and for a file that holds many things: a pack, a list of boards or a saved game.
inline constexpr int maxPackMebibytes = 64;
inline constexpr qsizetype maxPackBytes = qsizetype(maxPackMebibytes) << 20;

/// Decodes by the byte-order mark, or else as UTF-8.
QStringDecoder decoderFor(const QByteArray& bytes);
/// Decodes UTF-8 or UTF-16, with or without a byte-order mark. Every line ends in '\n' afterwards.
/// It refuses a text that is too large for its format.
Loaded<QString> decodeText(const QByteArray& bytes);

/// Reads no further than the larger size limit, so an endless stream is refused too.
Loaded<QByteArray> readBytes(QIODevice& device);
Loaded<QString> readTextFile(const QString& path);
Loaded<QByteArray> readFile(const QString& path);

/// Replaces the file in one step, or leaves it as it was.
[[nodiscard]] std::optional<FileError> writeFile(const QString& path, const QByteArray& bytes);

/// The same, but it refuses what is too large to be read again.
[[nodiscard]] std::optional<FileError> writeReadableFile(const QString& path,
                                                         const QByteArray& bytes);
/// For a write that has failed. It blames the folder, if that is at fault.
FileError writeError(const QString& path, const QString& systemsReason);

/// The line and column of an offset into a text.
Place placeInText(QStringView text, qsizetype offset);

} // namespace raymaze
