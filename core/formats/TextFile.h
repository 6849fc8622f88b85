#pragma once

#include "core/base/FileError.h"

#include <QStringDecoder>

#include <optional>

class QIODevice;

namespace raymaze {

inline constexpr int maxFileMebibytes = 8;
inline constexpr qsizetype maxFileBytes = qsizetype(maxFileMebibytes) << 20;
/// The larger limit is for pictures, packs, lists of boards and saved games.
inline constexpr int maxPackMebibytes = 64;
inline constexpr qsizetype maxPackBytes = qsizetype(maxPackMebibytes) << 20;

/// Chooses a decoder by the byte-order mark, or else for UTF-8.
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

/// Does what writeFile() does, but refuses a file that would be too large to read again.
[[nodiscard]] std::optional<FileError> writeReadableFile(const QString& path,
                                                         const QByteArray& bytes);
/// Makes the error for a failed write. It blames the folder if that is read-only.
FileError writeError(const QString& path, const QString& systemsReason);

/// Converts an offset into a text to a line and a column.
Place placeInText(QStringView text, qsizetype offset);

} // namespace raymaze
