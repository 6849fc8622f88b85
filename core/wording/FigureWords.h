#pragma once

#include "core/uncanny/BoardAnalysis.h"
#include "core/uncanny/BoardSearch.h"

#include <QCoreApplication>

namespace raymaze {

/// Puts the figures of boards into words.
class FigureWords {
    Q_DECLARE_TR_FUNCTIONS(FigureWords)

public:
    struct Figure {
        QString name;
        QString value;
    };

    /// Lists the figures. An unsolvable board has only its situations and traps.
    static std::vector<Figure> each(const BoardFigures& figures);
    /// Returns a text such as "Moves: 12 · Shortest solutions: 1 · ...".
    static QString summary(const BoardFigures& figures);
    /// Says which wishes a search has failed to meet, and how close it came, without a capital or a
    /// full stop.
    static QString shortfall(const BoardWishes& wishes, const ClosestBoard& closest,
                             const Ruleset& rules);
};

} // namespace raymaze
