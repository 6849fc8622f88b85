#pragma once

#include "core/pack/Pack.h"
#include "core/validation/UncannyValidation.h"
#include "core/validation/Validation.h"

namespace raymaze {

/// What a check has found out about an item of a pack.
struct ItemReport {
    /// Incomplete if `reportProgress` says to stop.
    static ItemReport of(const ItemContent& content, const ProgressCallback& reportProgress = {});

    bool isPlayable() const { return length.has_value(); }
    /// Whether other digits could make the board solvable.
    bool isRepairable() const;

    Problems mazeProblems;
    UncannyProblems boardProblems;
    /// Of the shortest route, in steps or moves. Only what can be played has one.
    std::optional<int> length;
};

/// One for each item. There are fewer if `reportProgress` says to stop.
std::vector<ItemReport> checkItems(const Pack& pack, const ProgressCallback& reportProgress = {});

} // namespace raymaze
