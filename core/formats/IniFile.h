#pragma once

#include "core/base/FileError.h"

#include <QVariantMap>

#include <optional>

namespace raymaze {

/// Reads an INI file as a person may have left it. The error names the first bad line.
Loaded<QVariantMap> readIniFile(const QString& path);
/// The values of all the other lines.
Loaded<QVariantMap> goodLinesOfIniFile(const QString& path);

/// Sets some values and keeps the others. A failure leaves the file as it was.
[[nodiscard]] std::optional<FileError> changeIniFile(const QString& path,
                                                     const QVariantMap& changes);

} // namespace raymaze
