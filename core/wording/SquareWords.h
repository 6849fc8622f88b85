#pragma once

#include "core/maze/SquareKind.h"

#include <QCoreApplication>

namespace raymaze {

/// The names of what a maze is made of.
class SquareWords {
    Q_DECLARE_TR_FUNCTIONS(SquareWords)

public:
    static QString name(SquareKind kind);
    /// Colour and shape, as in "red triangle".
    static QString keyName(KeyColour colour);
};

} // namespace raymaze
