#pragma once

#include "core/base/FileError.h"

#include <QVariantMap>

#include <optional>
#include <vector>

namespace raymaze {

/// An INI file as a person may have left it, made fit for QSettings.
struct CleanedIni {
    static CleanedIni of(const QByteArray& file);

    /// In UTF-8, without the bad lines, any of which could make QSettings lose those after it.
    QByteArray bytes;
    /// They count from 1.
    std::vector<int> badLines;
};

/// Sets some values and keeps the others. A failure leaves the file as it was.
[[nodiscard]] std::optional<FileError> changeIniFile(const QString& path,
                                                     const QVariantMap& changes);

} // namespace raymaze
