#pragma once

#include "core/maze/Maze.h"

#include <QCoreApplication>
#include <QStringList>

namespace raymaze {

/// The names of what a maze is made of.
class SquareWords {
    Q_DECLARE_TR_FUNCTIONS(SquareWords)

public:
    static QString name(SquareKind kind);
    static QString name(Theme theme);
    /// States the rule of each mechanism in a sentence.
    static QStringList mechanisms();
    /// Names a key's colour and shape, as in "red triangle".
    static QString keyName(KeyColour colour);
};

} // namespace raymaze
