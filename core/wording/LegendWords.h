#pragma once

#include "core/uncanny/Ruleset.h"

#include <QCoreApplication>

namespace raymaze {

/// A ruleset's types, and each size's code, in a line each.
class LegendWords {
    Q_DECLARE_TR_FUNCTIONS(LegendWords)

public:
    struct Line {
        std::vector<int> digits;
        QString name;
        QString rule;
    };

    static std::vector<Line> types(const Ruleset& rules, int size);
    /// What a player has to work out.
    static QString code(const Ruleset& rules, int size);

private:
    static QString rule(const Ruleset& rules, MoveType type, int size);
};

} // namespace raymaze
