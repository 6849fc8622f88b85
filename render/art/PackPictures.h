#pragma once

#include "core/base/FileError.h"

#include <QImage>
#include <QImageReader>

#include <optional>
#include <vector>

namespace raymaze {

struct Maze;
struct Pack;

/// Returns an error if a picture is too large. Call it before decoding, because a small file can
/// hold a huge picture.
std::optional<FileError> faultOfPictureSize(QSize size, int longestSide);

/// Returns the reason why a reader has failed to decode a picture of this size.
FileError faultOfReading(const QImageReader& reader, QSize size);

/// Reads one of a pack's own pictures. One that claims too many pixels is refused unread.
Loaded<QImage> decodePackPicture(const QByteArray& file);
/// Decodes a pack's ten pictures and its cover, and returns an error for each that fails.
std::vector<FileError> faultsOfPictures(const Pack& pack);
/// Returns an error for each picture on a maze's walls that cannot be read. It names a square.
std::vector<FileError> faultsOfPictures(const Maze& maze);

/// Whether a picture is cut down to its middle square, as a tile's has to be.
enum class Crop { ToSquare, None };
/// Reads an author's picture, and returns it as the JPEG that a pack or a maze stores.
Loaded<QByteArray> importPackPicture(const QString& path, Crop crop = Crop::ToSquare);

/// Decodes a picture for a wall or a cover. One that cannot be read is plain grey.
QImage framedPicture(const QByteArray& file, bool isSharp);
QImage blurredBeyondRecognition(const QImage& picture);

/// Returns the middle square of a picture, as large as a texture and with no transparency.
QImage squareTile(const QImage& picture);

} // namespace raymaze
