#pragma once

#include "core/validation/Validation.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>

#include <functional>

namespace raymaze {

struct MazeFix {
    using Edit = std::function<void(Maze&)>;

    /// Returns the maze after the first of the ways that leaves fewer errors or, for a warning,
    /// fewer warnings. Returns nothing if none does.
    std::optional<Maze> appliedTo(const Maze& maze) const;

    LiveText name;
    std::vector<Edit> ways;
    bool isForWarning = false;
};

/// Finds the obvious fix for a problem, where there is one.
class MazeFixes {
    Q_DECLARE_TR_FUNCTIONS(MazeFixes)

public:
    static std::optional<MazeFix> of(const Problem& problem);
};

} // namespace raymaze
