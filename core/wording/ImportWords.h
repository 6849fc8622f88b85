#pragma once

#include "core/import/Sketch.h"

#include <QCoreApplication>

namespace raymaze {

/// Tells an author what was assumed in importing a maze.
class ImportWords {
    Q_DECLARE_TR_FUNCTIONS(ImportWords)

public:
    static QString describe(const Assumption& assumption);
    /// Says that the maze is imported, and then what was assumed.
    static QString notice(const std::vector<Assumption>& assumptions);
    /// Returns the filter for a dialog that opens files.
    static QString fileFilter();
};

} // namespace raymaze
