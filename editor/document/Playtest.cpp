#include "editor/document/Playtest.h"

#include "core/pack/ItemReport.h"
#include "core/wording/PackWords.h"
#include "core/wording/ProblemWords.h"

namespace raymaze {

QStringList Playtest::reasonsAgainst(const ProgressCallback& reportProgress) const
{
    const auto* pack = std::get_if<Pack>(&content);
    if (!pack || pack->items.empty())
        return ProblemWords::reasonsAgainstPlaying(content, reportProgress);
    const PackItem& first = pack->items[firstItem];
    const ItemReport report = ItemReport::of(*first.content, reportProgress);
    if (report.isPlayable())
        return {};
    return {PackWords::label(*pack, firstItem) + ": " +
            PackWords::problems(first, report).value(0)};
}

} // namespace raymaze
