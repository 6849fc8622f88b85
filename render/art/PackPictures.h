#pragma once

#include "core/base/FileError.h"

#include <QImage>
#include <QImageReader>

#include <optional>
#include <vector>

namespace raymaze {

/// Returns an error if a picture is too large. Call it before decoding, because a small file can
/// hold a huge picture.
std::optional<FileError> faultOfPictureSize(QSize size, int longestSide);

/// Returns the reason why a reader has failed to decode a picture of this size.
FileError faultOfReading(const QImageReader& reader, QSize size);

/// Reads one of a pack's own pictures. One that claims too many pixels is refused unread.
Loaded<QImage> decodePackPicture(const QByteArray& file);
/// Decodes a pack's pictures, and returns an error that names the digit for each that fails.
std::vector<FileError> faultsOfPictures(const QList<QByteArray>& files);
/// Reads an author's picture, and returns its middle square as the JPEG that a pack stores.
Loaded<QByteArray> importPackPicture(const QString& path);

/// Returns the middle square of a picture, as large as a texture and with no transparency.
QImage squareTile(const QImage& picture);

} // namespace raymaze
