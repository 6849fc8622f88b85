#pragma once

#include "core/pack/Pack.h"
#include "core/validation/UncannyValidation.h"
#include "core/validation/Validation.h"

namespace raymaze {

/// What a check has found out about an item of a pack.
struct ItemReport {
    /// Checks an item. The report is incomplete if `reportProgress` says to stop.
    static ItemReport of(const ItemContent& content, const ProgressCallback& reportProgress = {});

    bool isPlayable() const { return length.has_value(); }
    /// Checks whether other digits could make the board solvable.
    bool isRepairable() const;

    Problems mazeProblems;
    UncannyProblems boardProblems;
    /// The steps or moves of the shortest route. It is set only if the item can be played.
    std::optional<int> length;
    /// It is set only for a board that can be played.
    std::optional<int> grade;
};

/// Returns a report for each item, or fewer if `reportProgress` says to stop.
std::vector<ItemReport> checkItems(const Pack& pack, const ProgressCallback& reportProgress = {});

} // namespace raymaze
