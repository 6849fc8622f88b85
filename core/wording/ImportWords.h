#pragma once

#include "core/import/Sketch.h"

#include <QCoreApplication>

namespace raymaze {

class ImportWords {
    Q_DECLARE_TR_FUNCTIONS(ImportWords)

public:
    static QString describe(Assumption assumption);
    /// For a dialog that opens files.
    static QString fileFilter();
};

} // namespace raymaze
