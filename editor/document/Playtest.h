#pragma once

#include "core/base/ProgressCallback.h"
#include "core/formats/AnyFile.h"

#include <QStringList>

namespace raymaze {

/// What the editor hands to the game.
struct Playtest {
    /// Empty if it can be played. Of a pack, only the first item to play is checked.
    QStringList reasonsAgainst(const ProgressCallback& reportProgress) const;

    AnyFile content;
    /// These two are for a pack.
    int firstItem = 0;
    bool arePicturesAgreed = false;
};

} // namespace raymaze
