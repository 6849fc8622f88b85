#pragma once

#include "core/import/Sketch.h"

#include <QCoreApplication>

namespace raymaze {

class ImportWords {
    Q_DECLARE_TR_FUNCTIONS(ImportWords)

public:
    static QString describe(const Assumption& assumption);
    /// Says that the maze is imported, and then what was assumed.
    static QString notice(const std::vector<Assumption>& assumptions);
    /// For a dialog that opens files.
    static QString fileFilter();
};

} // namespace raymaze
