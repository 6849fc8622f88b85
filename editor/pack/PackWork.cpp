#include "editor/pack/PackWork.h"

#include "core/base/Background.h"
#include "core/uncanny/BoardSearch.h"

namespace raymaze {

void checkContents(QPromise<ItemReports>& promise,
                   const std::vector<std::shared_ptr<const ItemContent>>& contents)
{
    const ProgressCallback reportProgress = reportTo(promise);
    ItemReports reports;
    const auto goesOn = [&](int /*percentOfItem*/) {
        return mayGoOn(reportProgress, reports.size(), contents.size());
    };
    for (auto content = contents.begin(); content != contents.end() && goesOn(0); ++content)
        reports.emplace(*content, ItemReport::of(**content, goesOn));
    promise.addResult(std::move(reports));
}

void repairBoards(QPromise<std::map<int, Board>>& promise, const std::shared_ptr<const Pack>& pack,
                  const std::vector<int>& indices)
{
    const ProgressCallback reportProgress = reportTo(promise);
    std::map<int, Board> mended;
    for (std::size_t done = 0; done < indices.size() && !promise.isCanceled(); ++done) {
        const BoardDefinition& broken = *pack->items[indices[done]].board();
        const auto goesOn = [&](int percent) {
            return mayGoOn(reportProgress, 100 * done + percent, 100 * indices.size());
        };
        if (const auto board =
                repairBoard(broken.board, broken.pinned, broken.rules.inForce(), goesOn))
            mended.emplace(indices[done], *board);
    }
    promise.addResult(std::move(mended));
}

} // namespace raymaze
