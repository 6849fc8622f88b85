#pragma once

#include "core/base/FileError.h"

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

} // namespace raymaze
