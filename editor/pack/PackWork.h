#pragma once

#include "core/pack/ItemReport.h"

#include <QPromise>

#include <map>

// The work on a pack that takes too long for the window's thread.
namespace raymaze {

using ItemReports = std::map<std::shared_ptr<const ItemContent>, ItemReport>;

void checkContents(QPromise<ItemReports>& promise,
                   const std::vector<std::shared_ptr<const ItemContent>>& contents);

/// Gives new digits for those of the items, all boards, that can be made solvable.
void repairBoards(QPromise<std::map<int, Board>>& promise, const std::shared_ptr<const Pack>& pack,
                  const std::vector<int>& indices);

} // namespace raymaze
