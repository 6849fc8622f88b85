#pragma once

#include "app/actions/Actions.h"

#include <QCoreApplication>

namespace raymaze {

class Controls;

/// Tells the player of a screen reader which keys or buttons read things out.
class SpokenKeys {
    Q_DECLARE_TR_FUNCTIONS(SpokenKeys)

public:
    /// Names the key that gives the list. Empty if there is none.
    static QString hintAtList(const Controls& controls);
    static QString list(const Controls& controls, KeySet keys);
};

} // namespace raymaze
