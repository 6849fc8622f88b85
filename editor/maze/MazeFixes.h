#pragma once

#include "core/validation/Validation.h"
#include "core/wording/Translations.h"

#include <QCoreApplication>

#include <functional>

namespace raymaze {

struct MazeFix {
    using Edit = std::function<void(Maze&)>;

    /// By the first of its ways that leaves fewer errors or, for a warning, fewer warnings. Nothing
    /// if none does.
    std::optional<Maze> appliedTo(const Maze& maze) const;

    LiveText name;
    std::vector<Edit> ways;
    bool isForWarning = false;
};

/// The obvious remedy for a problem, where there is one.
class MazeFixes {
    Q_DECLARE_TR_FUNCTIONS(MazeFixes)

public:
    static std::optional<MazeFix> of(const Problem& problem);
};

} // namespace raymaze
