#pragma once

#include "core/validation/Problem.h"
#include "core/wording/LiveText.h"

#include <QCoreApplication>

#include <functional>

namespace raymaze {

struct MazeFix {
    LiveText name;
    std::function<void(Maze&)> apply;
};

/// The obvious remedy for a problem, where there is one.
class MazeFixes {
    Q_DECLARE_TR_FUNCTIONS(MazeFixes)

public:
    static std::optional<MazeFix> of(const Problem& problem);
};

} // namespace raymaze
