#pragma once

#include <QStringList>

namespace raymaze {

/// Finds the word that was most likely meant, ignoring letter case. Of equally near words it takes
/// the first. Returns an empty string if none is near.
QString nearestSpelling(const QString& typed, const QStringList& words);

} // namespace raymaze
