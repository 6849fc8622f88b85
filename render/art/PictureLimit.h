#pragma once

#include "core/base/FileError.h"

#include <QImageReader>
#include <QSize>

#include <algorithm>
#include <optional>

namespace raymaze {

/// Ask before decoding, because a small file can hold a huge picture.
inline std::optional<FileError> faultOfPictureSize(QSize size, int longestSide)
{
    if (std::max(size.width(), size.height()) <= longestSide)
        return std::nullopt;
    return FileError{.cause = FileError::Cause::PictureTooLarge,
                     .found = QString("%1 x %2").arg(size.width()).arg(size.height()),
                     .expected = QString::number(longestSide)};
}

/// Why a reader has given no picture of that size.
inline FileError faultOfReading(const QImageReader& reader, QSize size)
{
    const qint64 mebibytes = qint64(size.width()) * size.height() * 4 >> 20;
    if (mebibytes >= QImageReader::allocationLimit())
        return {FileError::Cause::TooManyPixels,
                {},
                QString("%1 x %2").arg(size.width()).arg(size.height())};
    return {FileError::Cause::CannotRead, {}, reader.errorString()};
}

} // namespace raymaze
