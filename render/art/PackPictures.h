#pragma once

#include "core/base/FileError.h"

#include <QByteArray>
#include <QImage>
#include <QList>

#include <vector>

namespace raymaze {

/// Reads one of a pack's own pictures. One that claims too many pixels is refused unread.
Loaded<QImage> decodePackPicture(const QByteArray& file);
/// What is wrong with any of a pack's pictures, each with its place.
std::vector<FileError> faultsOfPictures(const QList<QByteArray>& files);
/// An author's picture, cropped to its middle square and scaled, as a pack stores it.
Loaded<QByteArray> importPackPicture(const QString& path);

/// The middle square of a picture, as large as a texture and with no transparency.
QImage squareTile(const QImage& picture);

} // namespace raymaze
