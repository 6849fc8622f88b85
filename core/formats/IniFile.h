#pragma once

#include "core/base/FileError.h"

#include <QVariantMap>

#include <optional>

namespace raymaze {

/// Reads an INI file. The error names the first line that QSettings cannot read.
Loaded<QVariantMap> readIniFile(const QString& path);
/// Reads the values of all the other lines.
Loaded<QVariantMap> salvageIniFile(const QString& path);

/// Replaces the file by one with these values. A failure leaves the file as it was.
[[nodiscard]] std::optional<FileError> writeIniFile(const QString& path, const QVariantMap& values);

} // namespace raymaze
