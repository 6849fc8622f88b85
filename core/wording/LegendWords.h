#pragma once

#include "core/uncanny/Ruleset.h"

#include <QCoreApplication>

namespace raymaze {

/// Sums up each type of a ruleset, and each size's code, in one line.
class LegendWords {
    Q_DECLARE_TR_FUNCTIONS(LegendWords)

public:
    struct Line {
        std::vector<int> digits;
        QString name;
        QString rule;
    };

    /// Leaves out the digits that neither this board nor a generated one has.
    static std::vector<Line> types(const Ruleset& rules, const Board& board);
    /// Sums up the counters and the finish, in lines that have no digits.
    static std::vector<Line> counters(const Ruleset& rules);
    /// Says what a player has to work out for the code of one size.
    static QString code(const Ruleset& rules, int size);

private:
    static QString rule(const Ruleset& rules, MoveType type, int size);
};

} // namespace raymaze
