#pragma once

#include "core/import/Sketch.h"

namespace raymaze {

/// The file that a maze was imported from, kept so that the editor can read it again.
struct ImportSource {
    QString name;
    QByteArray bytes;
    /// What was assumed in reading it.
    std::vector<Assumption> assumptions;
};

} // namespace raymaze
