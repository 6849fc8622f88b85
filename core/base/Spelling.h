#pragma once

#include <QStringList>

namespace raymaze {

/// The word that a typed one is most likely a slip for, in any letter case. Of equally near words
/// it takes the first. Empty if none is near.
QString nearestSpelling(const QString& typed, const QStringList& words);

} // namespace raymaze
